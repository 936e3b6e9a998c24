#include "core/level/selection.h"

#include <numeric>

namespace waymark {

PointSet::PointSet(std::vector<PointRef> points) {
    if (!std::ranges::is_sorted(points))
        std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    sorted_ = std::move(points);
}

void PointSet::insert(PointRef point) {
    std::vector<PointRef> &points = sorted_.edit();
    if (const auto at = std::ranges::lower_bound(points, point); at == points.end() || *at != point)
        points.insert(at, point);
}

Indexes Selection::touchedRoutes() const {
    Indexes touched = routes;
    for (auto point = points.begin(); point != points.end(); point += std::ssize(points.ofRoute(point->route)))
        touched.insert(touched.end(), point->route);
    return touched;
}

void Selection::add(const Selection &other) {
    for (const auto list :
         {&Selection::routes, &Selection::towers, &Selection::spawns, &Selection::unitTypes, &Selection::towerTypes})
        (this->*list).insert((other.*list).begin(), (other.*list).end());
    std::vector<PointRef> both;
    std::ranges::merge(points, other.points, std::back_inserter(both));
    std::erase_if(both, [&](PointRef point) { return routes.contains(point.route); });
    points = PointSet(std::move(both));
}

void Selection::remove(const Level &level, const Selection &part) {
    std::vector<PointRef> kept(points.begin(), points.end());
    for (const std::size_t route : part.touchedRoutes())
        if (routes.erase(route) > 0 && !part.routes.contains(route))
            for (std::size_t point = 0; point < level.routes[route].points.size(); ++point)
                kept.push_back({route, point});
    std::erase_if(kept, [&](PointRef point) { return part.points.contains(point); });
    points = PointSet(std::move(kept));
    std::erase_if(towers, [&](std::size_t tower) { return part.towers.contains(tower); });
}

std::vector<std::size_t> selectedPoints(const Level &level, const Selection &selection, std::size_t route) {
    std::vector<std::size_t> points(selection.routes.contains(route) ? level.routes[route].points.size() : 0);
    std::iota(points.begin(), points.end(), 0);
    for (const PointRef selected : selection.points.ofRoute(route))
        points.push_back(selected.point);
    return points;
}

Bounds boundsOf(const Level &level, const Selection &selection) {
    Bounds bounds;
    for (const std::size_t route : selection.touchedRoutes())
        for (const std::size_t point : selectedPoints(level, selection, route))
            bounds.add(level.routes[route].points[point].position());
    for (const std::size_t tower : selection.towers)
        bounds.add(level.towers[tower].position());
    return bounds;
}

Selection selectionIn(const Level &level, const Bounds &box) {
    Selection selection;
    std::vector<PointRef> found;
    const auto inside = [&](const auto &object) { return box.contains(object.position()); };
    for (std::size_t route = 0; route < level.routes.size(); ++route) {
        const SharedList<Waypoint> &points = level.routes[route].points;
        if (!pickable(level.routes[route]))
            continue;
        for (std::size_t point = 0; point < points.size(); ++point)
            if (inside(points[point]))
                found.push_back({route, point});
    }
    selection.points = PointSet(std::move(found));
    for (std::size_t tower = 0; tower < level.towers.size(); ++tower)
        if (inside(level.towers[tower]))
            selection.towers.insert(tower);
    return selection;
}

} // namespace waymark
