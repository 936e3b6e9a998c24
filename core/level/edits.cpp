#include "core/level/edits.h"

#include "core/level/names.h"

namespace waymark {
namespace {

/// Leaves the list shared if nothing goes.
template <class T, class Doomed>
void eraseWhere(SharedList<T> &list, Doomed doomed) {
    std::vector<T> kept;
    for (std::size_t i = 0; i < list.size(); ++i)
        if (!doomed(i, list[i]))
            kept.push_back(list[i]);
    if (kept.size() != list.size())
        list = std::move(kept);
}

void dropLostUpgrades(Level &level) {
    const SharedList<TowerType> types = level.towerTypes;
    const NameIndex index = indexByName(types);
    for (std::size_t i = 0; i < types.size(); ++i)
        if (!types[i].upgrade.empty() && !index.contains(types[i].upgrade))
            level.towerTypes.edit(i).upgrade.clear();
    for (std::size_t i = 0; i < level.towers.size(); ++i) {
        std::size_t possible = 0;
        for (auto type = index.find(level.towers[i].type); possible < level.towers[i].upgrades.size(); ++possible)
            if ((type = index.find(types[type->second].upgrade)) == index.end())
                break;
        if (possible < level.towers[i].upgrades.size())
            level.towers.edit(i).upgrades.resize(possible);
    }
}

template <class Named, class User>
void follow(const SharedList<Named> &renamed, const SharedList<Named> &before, SharedList<User> &users,
            std::string User::*reference) {
    for (std::size_t i = 0; i < std::min(renamed.size(), before.size()); ++i) {
        if (renamed[i].name == before[i].name)
            continue;
        for (std::size_t user = 0; user < users.size(); ++user)
            if (users[user].*reference == before[i].name)
                users.edit(user).*reference = renamed[i].name;
    }
}

} // namespace

Vec2 tidied(Vec2 place) {
    constexpr double parts = 1e6;
    return {std::round(place.x * parts) / parts + 0.0, std::round(place.y * parts) / parts + 0.0};
}

void applyTransform(Level &level, const Selection &selection, const Transform &change) {
    for (const std::size_t route : selection.touchedRoutes()) {
        if (level.routes[route].locked)
            continue;
        for (const std::size_t index : selectedPoints(level, selection, route)) {
            Waypoint &point = level.routes.edit(route).points.edit(index);
            point.moveTo(tidied(change.ofPlace(point.position())));
            point.in = tidied(change.ofOffset(point.in));
            point.out = tidied(change.ofOffset(point.out));
            if (point.face)
                point.face = directionOf(change.ofOffset(headingOf(*point.face)));
        }
    }
    for (const std::size_t tower : selection.towers)
        level.towers.edit(tower).moveTo(tidied(change.ofPlace(level.towers[tower].position())));
}

void remove(Level &level, const Selection &selection) {
    for (const std::size_t route : selection.touchedRoutes())
        eraseWhere(level.routes.edit(route).points,
                   [&](std::size_t i, const Waypoint &) { return selection.holds({route, i}); });
    eraseWhere(level.routes, [](std::size_t, const Route &route) { return route.points.empty(); });
    eraseWhere(level.unitTypes, [&](std::size_t i, const UnitType &) { return selection.unitTypes.contains(i); });
    eraseWhere(level.towerTypes, [&](std::size_t i, const TowerType &) { return selection.towerTypes.contains(i); });

    const NameIndex routes = indexByName(level.routes);
    const NameIndex unitTypes = indexByName(level.unitTypes);
    const NameIndex towerTypes = indexByName(level.towerTypes);
    eraseWhere(level.spawns, [&](std::size_t i, const Spawn &spawn) {
        return selection.spawns.contains(i) || !routes.contains(spawn.route) || !unitTypes.contains(spawn.unit);
    });
    eraseWhere(level.towers, [&](std::size_t i, const Tower &tower) {
        return selection.towers.contains(i) || !towerTypes.contains(tower.type);
    });
    dropLostUpgrades(level);
}

void followRenames(Level &level, const Level &before) {
    follow(level.routes, before.routes, level.spawns, &Spawn::route);
    if (const auto exported = indexOf(before.routes, level.exportRoute); exported && *exported < level.routes.size())
        level.exportRoute = level.routes[*exported].name;
    follow(level.unitTypes, before.unitTypes, level.spawns, &Spawn::unit);
    follow(level.towerTypes, before.towerTypes, level.towers, &Tower::type);
    follow(level.towerTypes, before.towerTypes, level.towerTypes, &TowerType::upgrade);
}

void makeUnique(Level &level, std::size_t tower) {
    TowerType type = named(level.towerTypes, level.towers[tower].type);
    type.name = freeName(level.towerTypes, type.name);
    level.towers.edit(tower).type = type.name;
    level.towerTypes.edit().push_back(std::move(type));
}

} // namespace waymark
