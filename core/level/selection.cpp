#include "core/level/selection.h"

#include <numeric>

namespace waymark {

Indexes Selection::touchedRoutes() const {
    Indexes touched = routes;
    for (const PointRef point : points)
        touched.insert(touched.end(), point.route);
    return touched;
}

void Selection::add(const Selection &other) {
    for (const auto list :
         {&Selection::routes, &Selection::towers, &Selection::spawns, &Selection::unitTypes, &Selection::towerTypes})
        (this->*list).insert((other.*list).begin(), (other.*list).end());
    points.insert(other.points.begin(), other.points.end());
    std::erase_if(points, [&](PointRef point) { return routes.contains(point.route); });
}

std::vector<std::size_t> selectedPoints(const Level &level, const Selection &selection, std::size_t route) {
    std::vector<std::size_t> points(selection.routes.contains(route) ? level.routes[route].points.size() : 0);
    std::iota(points.begin(), points.end(), 0);
    for (auto at = selection.points.lower_bound({route, 0}); at != selection.points.end() && at->route == route; ++at)
        points.push_back(at->point);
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
    const auto inside = [&](const auto &object) { return box.contains(object.position()); };
    for (std::size_t route = 0; route < level.routes.size(); ++route) {
        const SharedList<Waypoint> &points = level.routes[route].points;
        if (!pickable(level.routes[route]))
            continue;
        for (std::size_t point = 0; point < points.size(); ++point)
            if (inside(points[point]))
                selection.points.insert(selection.points.end(), {route, point});
    }
    for (std::size_t tower = 0; tower < level.towers.size(); ++tower)
        if (inside(level.towers[tower]))
            selection.towers.insert(tower);
    return selection;
}

} // namespace waymark
