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

Level patrols(int count) {
    test::Dice dice(2);
    const double side = 200 * std::sqrt(count);
    Level level{.size = {side + 200, side + 200},
                .duration = 3600,
                .unitTypes = {{.name = "guard", .speed = 70, .accel = 200, .decel = 200}},
                .towerTypes = {{.name = "eye", .range = 60, .reload = 5, .aim = Aim::Intercept}}};
    for (int index = 0; index < count; ++index) {
        const Vec2 centre{dice.between(100, side + 100), dice.between(100, side + 100)};
        Route &route = level.routes.edit().emplace_back(Route{.name = "beat " + std::to_string(index), .closed = true});
        for (int point = 0; point < 5; ++point) {
            const Vec2 place = centre + turnOf(72 * point) * dice.between(40, 90);
            route.points.edit().push_back(
                {.x = place.x, .y = place.y, .smooth = point % 2 == 1, .wait = point == 2 ? 1.0 : 0});
        }
        level.spawns.edit().push_back({.unit = "guard", .route = route.name, .end = EndAction::Loop});
        if (index % 4 == 0)
            level.towers.edit().push_back({.type = "eye", .x = centre.x, .y = centre.y});
    }
    return level;
}

Level longRoute(int points) {
    const double side = 40 * std::sqrt(points);
    Level level{.size = {2 * side, 2 * side},
                .duration = 600,
                .routes = {{.name = "spiral"}},
                .unitTypes = {{.name = "grunt", .health = 200}},
                .spawns = {{"grunt", "spiral", 0, 100, 2, EndAction::Leak}},
                .towerTypes = {{.name = "gun"}}};
    for (int point = 0; point < points; ++point) {
        const double out = std::sqrt(point + 1.0);
        const Vec2 place = Vec2{side, side} + turnOf(180 * out) * (38 * out);
        level.routes.edit(0).points.edit().push_back({place.x, place.y, true});
    }
    for (int tower = 0; tower < 20; ++tower)
        level.towers.edit().push_back({.type = "gun", .x = side + 76 * tower - 700, .y = side + 40});
    return level;
}

} // namespace waymark::bench
