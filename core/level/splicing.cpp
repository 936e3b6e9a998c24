#include "core/level/splicing.h"

#include "core/level/edits.h"
#include "core/level/point_edits.h"
#include "core/level/presets.h"

namespace waymark {
namespace {

/// The copy of a point that ends a route, where the point itself goes on to start one.
Waypoint endAt(const Waypoint &point) {
    return {.x = point.x, .y = point.y, .in = point.in};
}

} // namespace

bool canSplit(const Level &level, PointRef at) {
    const Route &route = level.routes[at.route];
    return route.closed || (at.point > 0 && at.point + 1 < route.points.size());
}

void split(Level &level, PointRef at) {
    Route &route = level.routes.edit(at.route);
    freezeHandles(route, at.point);
    std::vector<Waypoint> &points = route.points.edit();
    const auto cut = points.begin() + static_cast<std::ptrdiff_t>(at.point);
    const Waypoint end = endAt(*cut);
    cut->in = {};
    if (route.closed) {
        std::ranges::rotate(points, cut);
        points.push_back(end);
        setClosed(level, at.route, false);
        return;
    }
    Route second{
        .name = route.name, .points = std::vector(cut, points.end()), .color = route.color, .navigate = route.navigate};
    points.erase(cut, points.end());
    points.push_back(end);
    addRoute(level, std::move(second));
}

std::size_t join(Level &level, std::size_t kept, std::size_t added) {
    Route first = level.routes[kept];
    Route second = level.routes[added];
    const auto nearestEnd = [&](const Waypoint &end) {
        return std::min(distance(end.position(), second.points.front().position()),
                        distance(end.position(), second.points.back().position()));
    };
    const bool appends = nearestEnd(first.points.back()) <= nearestEnd(first.points.front());
    const Waypoint meeting = appends ? first.points.back() : first.points.front();
    const Waypoint facing = appends ? second.points.front() : second.points.back();
    if (distance(meeting.position(), facing.position()) > nearestEnd(meeting))
        reverse(second);

    std::vector<Waypoint> points = (appends ? first : second).points.items();
    std::vector<Waypoint> rest = (appends ? second : first).points.items();
    const Waypoint &last = points.back();
    if (last.position() == rest.front().position() && last.wait == 0 && last.event.empty() && last.properties.empty()) {
        rest.front().in = last.in;
        points.pop_back();
    }
    points.insert(points.end(), rest.begin(), rest.end());
    level.routes.edit(kept).points = std::move(points);

    for (Spawn &spawn : level.spawns.edit())
        if (spawn.route == second.name && !isUntouchedCharacter(spawn))
            spawn.route = first.name;
    remove(level, {.routes = {added}});
    return added < kept ? kept - 1 : kept;
}

} // namespace waymark
