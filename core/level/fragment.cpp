#include "core/level/fragment.h"

#include "core/level/edits.h"
#include "core/level/names.h"
#include "core/level/point_edits.h"

namespace waymark {
namespace {

Route partOf(Route route, const std::vector<std::size_t> &points) {
    if (points.size() == route.points.size())
        return route;
    freezeHandles(route, points.front());
    freezeHandles(route, points.back());
    std::vector<Waypoint> kept;
    kept.reserve(points.size());
    for (const std::size_t point : points)
        kept.push_back(route.points[point]);
    route.points = std::move(kept);
    route.closed = false;
    return route;
}

template <class T>
bool bring(SharedList<T> &into, const SharedList<T> &from, const std::string &name) {
    if (name.empty() || indexOf(into, name))
        return false;
    into.edit().push_back(named(from, name));
    return true;
}

void bringTowerType(Level &fragment, const Level &level, std::string name) {
    while (bring(fragment.towerTypes, level.towerTypes, name))
        name = fragment.towerTypes.back().upgrade;
}

/// Renames those of `added` whose names `existing` has for something else.
template <class T>
void avoidNames(SharedList<T> &added, const SharedList<T> &existing, bool shareAlike) {
    NamePool pool(existing);
    pool.reserve(added);
    const NameIndex taken = indexByName(existing);
    for (std::size_t i = 0; i < added.size(); ++i) {
        const auto clash = taken.find(added[i].name);
        if (!added[i].name.empty() && clash != taken.end() && !(shareAlike && existing[clash->second] == added[i]))
            added.edit(i).name = pool.take(added[i].name);
    }
}

template <class T>
Indexes append(SharedList<T> &list, const SharedList<T> &added) {
    Indexes indexes;
    for (const T &item : added) {
        indexes.insert(list.size());
        list.edit().push_back(item);
    }
    return indexes;
}

} // namespace

Level fragmentOf(const Level &level, const Selection &selection) {
    Level fragment;
    for (const std::size_t route : selection.touchedRoutes())
        fragment.routes.edit().push_back(partOf(level.routes[route], selectedPoints(level, selection, route)));
    for (const std::size_t spawn : selection.spawns)
        bring(fragment.routes, level.routes, level.spawns[spawn].route);

    const NameIndex routes = indexByName(level.routes);
    const Indexes touched = selection.touchedRoutes();
    for (std::size_t i = 0; i < level.spawns.size(); ++i) {
        if (selection.spawns.contains(i) || touched.contains(routes.at(level.spawns[i].route))) {
            fragment.spawns.edit().push_back(level.spawns[i]);
            bring(fragment.unitTypes, level.unitTypes, level.spawns[i].unit);
        }
    }
    for (const std::size_t tower : selection.towers) {
        fragment.towers.edit().push_back(level.towers[tower]);
        bringTowerType(fragment, level, level.towers[tower].type);
    }
    for (const std::size_t type : selection.unitTypes)
        bring(fragment.unitTypes, level.unitTypes, level.unitTypes[type].name);
    for (const std::size_t type : selection.towerTypes)
        bringTowerType(fragment, level, level.towerTypes[type].name);
    return fragment;
}

Selection merge(Level &level, const Level &fragment, Vec2 shift) {
    Level added = fragment;
    for (Route &route : added.routes.edit()) {
        route.hidden = route.locked = false;
        route.mapObject.reset();
    }
    for (Tower &tower : added.towers.edit())
        tower.mapObject.reset();
    applyTransform(added, everythingIn(added), {.shift = shift});

    // Types that are pasted for their own sake are never shared, or nothing would happen.
    const bool placed = !added.routes.empty() || !added.towers.empty();
    avoidNames(added.routes, level.routes, false);
    avoidNames(added.towers, level.towers, false);
    avoidNames(added.unitTypes, level.unitTypes, placed);
    avoidNames(added.towerTypes, level.towerTypes, placed);
    followRenames(added, fragment);
    std::erase_if(added.unitTypes.edit(), [&](const UnitType &type) { return indexOf(level.unitTypes, type.name); });
    std::erase_if(added.towerTypes.edit(), [&](const TowerType &type) { return indexOf(level.towerTypes, type.name); });

    append(level.spawns, added.spawns);
    const Selection types{.unitTypes = append(level.unitTypes, added.unitTypes),
                          .towerTypes = append(level.towerTypes, added.towerTypes)};
    return placed
               ? Selection{.routes = append(level.routes, added.routes), .towers = append(level.towers, added.towers)}
               : types;
}

Selection everythingIn(const Level &level) {
    Selection all;
    for (std::size_t route = 0; route < level.routes.size(); ++route)
        all.routes.insert(route);
    for (std::size_t tower = 0; tower < level.towers.size(); ++tower)
        all.towers.insert(tower);
    return all;
}

} // namespace waymark
