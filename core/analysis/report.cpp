#include "core/analysis/report.h"

#include "core/combat/simulate.h"
#include "core/level/names.h"

namespace waymark {
namespace {

/// Turns (time, change) into (time, amount).
std::vector<Vec2> runningTotal(double start, std::vector<Vec2> changes) {
    // At one instant, income comes before the purchase that waited for it.
    std::ranges::sort(changes, {}, [](Vec2 change) { return std::pair(change.x, -change.y); });
    std::vector<Vec2> totals{{0, start}};
    for (const Vec2 change : changes)
        totals.push_back({change.x, totals.back().y + change.y});
    return totals;
}

} // namespace

std::vector<WaveResult> waveResults(const Run &run) {
    std::vector<WaveResult> results(run.level.spawns.size());
    for (const Unit &unit : std::span(run.units).first(run.spawned)) {
        WaveResult &result = results[unit.spawn];

        result.killed += unit.killer ? 1 : 0;
        result.leaked += run.leaks(unit) ? 1 : 0;
    }
    return results;
}

LeakCount leakCount(const Run &run) {
    const auto wouldLeak = [&](const Unit &unit) { return run.level.spawns[unit.spawn].end == EndAction::Leak; };
    return {run.leaked,
            static_cast<std::size_t>(std::ranges::count_if(std::span(run.units).first(run.spawned), wouldLeak))};
}

std::vector<UnitId> leakedUnits(const Run &run) {
    std::vector<UnitId> leaked;
    for (UnitId id = 0; id < run.spawned; ++id)
        if (run.leaks(run.units[id]))
            leaked.push_back(id);
    std::ranges::stable_sort(leaked, {}, [&](UnitId id) { return run.units[id].gone; });
    return leaked;
}

std::vector<Vec2> goldOverTime(const Run &run) {
    if (!run.level.gold)
        return {};
    std::vector<Vec2> changes;
    for (const Unit &unit : run.units)
        if (unit.killer)
            changes.push_back({unit.gone, run.typeOf(unit).bounty});
    for (const Purchase &purchase : run.purchases)
        if (run.reached(purchase.made))
            changes.push_back({purchase.made, -run.level.towerTypes[purchase.type].cost});
    return runningTotal(*run.level.gold, std::move(changes));
}

std::vector<Vec2> livesOverTime(const Run &run) {
    if (!run.level.lives)
        return {};
    std::vector<Vec2> changes;
    for (const UnitId id : leakedUnits(run))
        changes.push_back({run.units[id].gone, -1});
    return runningTotal(*run.level.lives, std::move(changes));
}

std::array<Score, 4> compareAims(const Level &level, std::size_t tower, const std::stop_token &stop) {
    // The tower gets its own copy of each type that it becomes, so that no other tower changes with it.
    Level trial = level;
    NamePool names(level.towerTypes);
    std::string next = level.towers[tower].type;
    for (std::size_t step = 0; step <= level.towers[tower].upgrades.size(); ++step) {
        TowerType own = named(level.towerTypes, next);
        own.name = names.take(own.name);
        next = own.upgrade;
        (step == 0 ? trial.towers.edit(tower).type : trial.towerTypes.edit().back().upgrade) = own.name;
        trial.towerTypes.edit().push_back(std::move(own));
    }

    std::array<Score, 4> scores;
    for (std::size_t aim = 0; aim < scores.size() && !stop.stop_requested(); ++aim) {
        for (std::size_t type = level.towerTypes.size(); type < trial.towerTypes.size(); ++type)
            trial.towerTypes.edit(type).aim = static_cast<Aim>(aim);
        scores[aim] = simulate(trial, {.keepHistory = false, .stop = stop}).towers[tower].score;
    }
    return scores;
}

} // namespace waymark
