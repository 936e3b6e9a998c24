#include "tests/support/levels.h"

namespace waymark::test {

Level walker(std::vector<Waypoint> points, UnitType type, EndAction end, bool closed) {
    type.name = "u";
    return {.routes = {{.name = "r", .points = std::move(points), .closed = closed}},
            .unitTypes = {type},
            .spawns = {{.unit = "u", .route = "r", .end = end}}};
}

Level armed(Level level, const std::vector<Vec2> &places, TowerType type) {
    type.name = "k";
    level.towerTypes = {type};
    for (const Vec2 place : places)
        level.towers.edit().push_back({.type = "k", .x = place.x, .y = place.y});
    return level;
}

Route randomRoute(Dice &dice) {
    std::vector<Waypoint> points(2 + dice.below(5));
    for (Waypoint &point : points) {
        point.moveTo(&point > &points[1] && dice.chance(0.1) ? (&point)[-1].position() : dice.place(400));
        point.smooth = dice.chance(0.35);
        if (!point.smooth && dice.chance(0.4)) {
            point.in = dice.place(200) - Vec2{100, 100};
            point.out = dice.chance(0.5) ? -point.in : dice.place(200) - Vec2{100, 100};
        }
        point.speed = dice.chance(0.3) ? dice.between(0.4, 1.8) : 1;
        point.wait = dice.chance(0.15) ? dice.between(0.1, 1.5) : 0;
        if (dice.chance(0.2))
            point.face = static_cast<Direction>(dice.below(directionCount));
        point.event = dice.chance(0.2) ? "shout" : "";
    }
    return {.name = "r", .points = std::move(points), .closed = dice.chance(0.3)};
}

UnitType randomUnitType(Dice &dice) {
    const auto perhaps = [&](double share, double low, double high) {
        return dice.chance(share) ? std::optional(dice.between(low, high)) : std::nullopt;
    };
    return {.name = "u",
            .speed = dice.between(50, 220),
            .accel = perhaps(0.5, 5, 400),
            .decel = perhaps(0.5, 20, 400),
            .radius = dice.between(4, 16),
            .health = perhaps(0.8, 10, 90),
            .bounty = dice.between(0, 20)};
}

Level randomLevel(Dice &dice) {
    Level level{.gold = dice.chance(0.4) ? std::optional(dice.between(30, 120)) : std::nullopt, .lives = 20};
    for (const std::string name : {"a", "b"}) {
        level.routes.edit().emplace_back(randomRoute(dice)).name = name;
        level.unitTypes.edit().emplace_back(randomUnitType(dice)).name = name;
        level.towerTypes.edit().push_back(
            {.name = name,
             .range = dice.between(70, 200),
             .reload = dice.between(0.3, 1.4),
             .damage = dice.between(4, 25),
             .bulletSpeed = dice.between(120, 500),
             .aim = static_cast<Aim>(dice.below(4)),
             .leadTime = dice.between(0, 0.3),
             .reaim = dice.between(0.03, 0.2),
             .turnRate = dice.chance(0.5) ? std::optional(dice.between(60, 600)) : std::nullopt,
             .target = static_cast<Targeting>(dice.below(5)),
             .splash = dice.chance(0.4) ? dice.between(20, 90) : 0,
             .slow = dice.chance(0.4) ? dice.between(0.2, 0.8) : 1,
             .slowFor = dice.between(0.3, 2.5),
             .cost = dice.between(5, 40),
             .upgrade = name == "a" ? "b" : "a"});
    }
    const auto either = [&] { return dice.chance(0.5) ? "a" : "b"; };
    for (int i = 0; i < 3; ++i)
        level.spawns.edit().push_back({either(), either(), dice.between(0, 4), 1 + dice.below(6),
                                       dice.between(0.2, 1.2), static_cast<EndAction>(dice.below(4))});
    for (int i = 0; i < 4; ++i) {
        Tower &tower = level.towers.edit().emplace_back(Tower{.type = either(), .at = dice.between(0, 3)});
        tower.moveTo(dice.place(400));
        if (dice.chance(0.3))
            tower.upgrades = {dice.between(3, 8)};
    }
    return level;
}

} // namespace waymark::test
