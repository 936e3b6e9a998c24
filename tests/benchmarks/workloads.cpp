#include "tests/benchmarks/bench.h"
#include "tests/support/levels.h"

namespace waymark::bench {

Level lanes(int laneCount, int unitsPerWave, int towersPerLane, double seconds) {
    constexpr double width = 4600;
    test::Dice dice(1);
    Level level{.size = {width, 600.0 * laneCount},
                .duration = seconds,
                .towerTypes = {{.name = "gun", .reload = 0.73, .bulletSpeed = 400}}};
    for (int type = 0; type < 10; ++type)
        level.unitTypes.edit().push_back(
            {.name = "unit " + std::to_string(type), .speed = dice.between(60, 120), .radius = 8, .health = 100});
    for (int lane = 0; lane < laneCount; ++lane) {
        const auto height = [lane, phase = dice.between(0, 6)](double x) {
            return 600 * lane + 300 + 130 * std::sin(x / 200 + phase);
        };
        Route &route = level.routes.edit().emplace_back(Route{.name = "lane " + std::to_string(lane)});
        for (int point = 0; point <= 50; ++point)
            route.points.edit().push_back({92.0 * point, height(92.0 * point), true});
        for (const UnitType &type : level.unitTypes)
            level.spawns.edit().push_back(
                {type.name, route.name, dice.between(0, 0.5), unitsPerWave, seconds / unitsPerWave, EndAction::Leak});
        for (int tower = 0; tower < towersPerLane; ++tower) {
            const double x = width * dice.between(tower, tower + 1) / towersPerLane;
            level.towers.edit().push_back(
                {.type = "gun", .x = x, .y = height(x) + (tower % 2 == 0 ? 1 : -1) * dice.between(50, 90)});
        }
    }
    return level;
}

Level drawingLevel() {
    test::Dice dice(1);
    const auto hundredths = [](double value) { return std::round(value * 100) / 100; };
    Level level{.size = {4600, 6000}};
    for (int index = 0; index < 1000; ++index) {
        const Vec2 start{dice.between(0, 2600), dice.between(100, 5900)};
        Route &route = level.routes.edit().emplace_back(Route{.name = "route " + std::to_string(index)});
        for (int point = 0; point < 100; ++point)
            route.points.edit().push_back(
                {hundredths(start.x + 20 * point), hundredths(start.y + dice.between(-15, 15))});
    }
    return level;
}

} // namespace waymark::bench
