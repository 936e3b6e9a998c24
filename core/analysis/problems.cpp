#include "core/analysis/problems.h"

#include "core/analysis/report.h"
#include "core/level/text.h"
#include "core/motion/ways.h"

namespace waymark {
namespace {

std::optional<std::size_t> legThroughWall(const Route &route, const Terrain &walls) {
    for (std::size_t leg = 0; leg < legCount(route); ++leg) {
        std::vector<Vec2> points{route.points[leg].position()};
        legOf(route, leg).flatten(0.1, points);
        if (std::ranges::adjacent_find(points, [&](Vec2 from, Vec2 to) { return walls.crossesWall(from, to); }) !=
            points.end())
            return leg;
    }
    return std::nullopt;
}

class Inspection {
public:
    Inspection(const Run &run, const Translator &translate)
        : run_(run), translate_(translate), level_(run.level), walked_(walkedRoutes(level_)),
          tracks_(level_.routes.size()) {}

    [[nodiscard]] std::vector<Problem> take() { return std::move(found_); }

    void checkLength() {
        if (run_.limitPassed)
            found_.push_back({"limit", "duration", *run_.limitPassed, {}});
    }

    void checkRoutes() {
        const std::optional<Terrain> walls =
            level_.grid.blocked.empty() ? std::nullopt : std::optional(wallsOf(level_));
        for (std::size_t i = 0; i < walked_.size(); ++i) {
            const Route &route = walked_[i].route;
            const auto blameRoute = [&](std::string_view kind, const std::string &cause) {
                found_.push_back({kind,
                                  "routes[" + std::to_string(i) + ']',
                                  say(phrase("the route %1 %2"), {inQuotes(route.name), cause}),
                                  {.routes = {i}}});
            };
            if (walked_[i].status != WayStatus::Found)
                blameRoute("blocked", say(walked_[i].status == WayStatus::Blocked
                                              ? phrase("is blocked: its widest unit has no room at its first point")
                                              : phrase("is blocked: its widest unit has no way to one of its points")));
            else if (const auto leg = walls && !route.navigate ? legThroughWall(route, *walls) : std::nullopt)
                blameRoute("crosses-wall",
                           say(phrase("crosses a wall after its point %1"), {std::to_string(*leg + 1)}));
        }
    }

    void checkTowers() {
        std::vector<double> ranges(level_.towers.size());
        for (const Purchase &purchase : run_.purchases)
            ranges[purchase.tower] = std::max(ranges[purchase.tower], level_.towerTypes[purchase.type].range);
        std::vector<Bounds> routeBounds;
        for (std::size_t route = 0; route < level_.routes.size() && !level_.towers.empty(); ++route)
            routeBounds.push_back(boundsOf(walked_[route].route));

        for (std::size_t tower = 0; tower < level_.towers.size(); ++tower) {
            const Vec2 place = level_.towers[tower].position();
            bool reaches = false;
            for (std::size_t route = 0; route < routeBounds.size() && !reaches; ++route)
                reaches = routeBounds[route].grown(ranges[tower]).contains(place) &&
                          !trackOf(route).within(place, ranges[tower]).empty();
            if (reaches)
                checkBullets(tower);
            else
                blame(tower, "no-route",
                      say(phrase("reaches no route with its range of %1 px"), {roundedText(ranges[tower], 1)}));
        }
    }

    void checkPurchases() {
        const auto first = std::ranges::find(run_.purchases, infinity, &Purchase::made);
        if (first == run_.purchases.end() || run_.limitPassed)
            return;
        const TowerType &type = level_.towerTypes[first->type];
        std::string cause = say(first->upgrade ? phrase("never gets its upgrade to %1") : phrase("is never bought"),
                                {inQuotes(type.name)});
        if (run_.reached(first->due))
            cause += say(phrase(": it costs %1 and can never be afforded, as gold reaches only %2"),
                         {roundedText(type.cost, 2), roundedText(run_.gold.value_or(0), 2)});
        else
            cause += say(phrase(": it is due at %1 s, and the run ends at %2 s"),
                         {roundedText(first->due, 2), roundedText(run_.duration, 2)});
        if (const auto behind = run_.purchases.end() - first - 1; behind > 0)
            cause += say(phrase("; %1 more in line behind it"), {std::to_string(behind)});
        blame(first->tower, "never-bought", cause);
    }

    void checkLeaks(std::optional<std::size_t> most) {
        const bool tooMany = most ? run_.leaked > *most : run_.leaked > 0 && run_.lives().value_or(1) <= 0;
        if (!tooMany)
            return;
        Selection waves;
        for (const UnitId unit : leakedUnits(run_))
            waves.spawns.insert(run_.units[unit].spawn);
        const std::string message = say(most ? phrase("too many leaks: %1 of %2, more than the %3 allowed")
                                             : phrase("too many leaks: %1 of %2, which uses up all %3 lives"),
                                        {std::to_string(run_.leaked), std::to_string(leakCount(run_).outOf),
                                         std::to_string(most.value_or(level_.lives.value_or(0)))});
        found_.push_back({"leaks", "spawns[" + std::to_string(*waves.spawns.begin()) + ']', message, waves});
    }

private:
    [[nodiscard]] std::string say(const char *wording, std::initializer_list<std::string> values = {}) const {
        return filled(translate_ ? translate_(wording) : wording, values);
    }

    const Track &trackOf(std::size_t route) {
        return tracks_[route] ? *tracks_[route] : tracks_[route].emplace(waymark::trackOf(walked_[route].route));
    }

    void checkBullets(std::size_t tower) {
        const TowerRecord &record = run_.towers[tower];
        if (record.score.hits > 0 || record.score.shots == 0)
            return;
        const Purchase &last = run_.purchases[record.purchases.back()];
        const double speed = level_.towerTypes[last.type].bulletSpeed;
        double slowest = infinity;
        for (const Watch &watch : last.watches)
            slowest = std::min(slowest, run_.cohorts[watch.cohort].journey->gait().speed);
        const std::string shots = std::to_string(record.score.shots);
        if (speed <= slowest && slowest < infinity)
            blame(tower, "slow-bullet",
                  say(phrase("has bullets too slow to catch anything: they fly at %1 px/s, the slowest unit walks at "
                             "%2 px/s, and none of its %3 shots hits"),
                      {roundedText(speed, 1), roundedText(slowest, 1), shots}));
        else if (record.score.missed > record.score.wasted)
            blame(tower, "never-hits",
                  say(phrase("always misses: none of its %1 shots hits; try another aim, or faster bullets"), {shots}));
    }

    void blame(std::size_t tower, std::string_view kind, const std::string &cause) {
        found_.push_back({kind,
                          "towers[" + std::to_string(tower) + ']',
                          say(phrase("the tower %1 %2"), {inQuotes(towerTitle(level_, tower)), cause}),
                          {.towers = {tower}}});
    }

    const Run &run_;
    const Translator &translate_;
    const Level &level_;
    std::vector<WalkedRoute> walked_;
    std::vector<std::optional<Track>> tracks_;
    std::vector<Problem> found_;
};

} // namespace

std::vector<Problem> problemsOf(const Run &run, std::optional<std::size_t> mostLeaks, const Translator &translate) {
    Inspection inspection(run, translate);
    inspection.checkLength();
    inspection.checkLeaks(mostLeaks);
    inspection.checkRoutes();
    inspection.checkTowers();
    inspection.checkPurchases();
    return inspection.take();
}

std::string towerTitle(const Level &level, std::size_t tower) {
    const Tower &titled = level.towers[tower];
    return titled.name.empty() ? titled.type + " #" + std::to_string(tower + 1) : titled.name;
}

} // namespace waymark
