#include "core/combat/muster.h"

#include "core/level/names.h"
#include "core/motion/ways.h"

#include <map>

namespace waymark {
namespace {

void addUnits(Run &run) {
    const Level &level = run.level;
    const NameIndex routes = indexByName(level.routes);
    const NameIndex types = indexByName(level.unitTypes);
    std::map<std::tuple<std::size_t, std::size_t, EndAction>, std::vector<std::uint32_t>> spawnsByCohort;
    for (std::uint32_t i = 0; i < level.spawns.size(); ++i) {
        const Spawn &spawn = level.spawns[i];
        spawnsByCohort[{routes.at(spawn.route), types.at(spawn.unit), spawn.end}].push_back(i);
    }

    struct Birth {
        double time;
        std::uint32_t spawn;
        std::uint32_t cohort;
    };
    std::vector<Birth> births;
    const std::vector<WalkedRoute> walked = walkedRoutes(level);
    std::shared_ptr<const Course> course;
    for (const auto &[key, spawns] : spawnsByCohort) {
        const auto [route, type, end] = key;
        if (run.cohorts.empty() || run.cohorts.back().route != route)
            course = std::make_shared<const Course>(walked[route].route);
        for (const std::uint32_t index : spawns) {
            const Spawn &spawn = level.spawns[index];
            for (int i = 0; i < spawn.count; ++i)
                births.push_back(
                    {spawn.start + i * spawn.interval, index, static_cast<std::uint32_t>(run.cohorts.size())});
        }
        run.cohorts.push_back(
            {std::make_shared<const Journey>(course, gaitOf(level.unitTypes[type]), end), type, route, {}});
    }

    std::ranges::stable_sort(births, {}, [](const Birth &birth) { return std::pair(tickOf(birth.time), birth.spawn); });
    run.units.reserve(births.size());
    for (const Birth &birth : births) {
        Cohort &cohort = run.cohorts[birth.cohort];
        cohort.units.push_back(static_cast<UnitId>(run.units.size()));
        run.units.push_back({.clock = UnitClock(birth.time),
                             .cohort = birth.cohort,
                             .spawn = birth.spawn,

                             .gone = birth.time + cohort.journey->leavesAt()});
        run.health.push_back(level.unitTypes[cohort.type].health.value_or(infinity));
    }
}

/// Moves one unit into a cohort of its own.
void guide(Run &run, const Guidance &guided) {
    const auto id = unitInSpawn(run, guided.spawn, guided.place);
    if (!id)
        return;
    Unit &unit = run.units[*id];
    Cohort &old = run.cohorts[unit.cohort];
    std::erase(old.units, *id);
    unit.cohort = static_cast<std::uint32_t>(run.cohorts.size());
    unit.gone = infinity;
    run.cohorts.push_back({guided.journey, old.type, old.route, {*id}});
}

void addPurchases(Run &run) {
    const Level &level = run.level;
    const NameIndex types = indexByName(level.towerTypes);
    for (std::uint32_t i = 0; i < level.towers.size(); ++i) {
        const Tower &tower = level.towers[i];
        auto type = static_cast<std::uint32_t>(types.at(tower.type));
        run.purchases.push_back({.due = tower.at, .tower = i, .type = type});
        std::vector<double> upgrades = tower.upgrades;
        std::ranges::sort(upgrades);
        for (const double due : upgrades) {
            type = static_cast<std::uint32_t>(types.at(level.towerTypes[type].upgrade));
            run.purchases.push_back({.due = std::max(due, tower.at), .tower = i, .type = type, .upgrade = true});
        }
    }
    std::ranges::stable_sort(run.purchases, {}, &Purchase::due);
}

} // namespace

Run muster(const Level &level, const std::optional<Guidance> &guided) {
    Run run{.level = level, .towers = std::vector<TowerRecord>(level.towers.size()), .gold = level.gold};
    addUnits(run);
    if (guided)
        guide(run, *guided);
    addPurchases(run);
    return run;
}

} // namespace waymark
