#include "core/level/point_edits.h"

#include "core/level/edits.h"
#include "core/level/route_shape.h"

namespace waymark {

PointKind kindOf(const Waypoint &point) {
    if (point.in != Vec2{} || point.out != Vec2{})
        return PointKind::Handles;
    return point.smooth ? PointKind::Smooth : PointKind::Corner;
}

void setKind(Route &route, std::size_t point, PointKind kind) {
    Waypoint &edited = route.points.edit(point);
    if (kindOf(edited) == kind)
        return;
    edited.in = edited.out = {};
    edited.smooth = kind != PointKind::Corner;
    if (kind != PointKind::Handles)
        return;
    freezeHandles(route, point);
    // The end of an open route has no smooth handles, so it gets one along its leg.
    if (kindOf(edited) == PointKind::Corner && point + 1 < route.points.size())
        edited.out = tidied((route.points[point + 1].position() - edited.position()) / 3);
    if (kindOf(edited) == PointKind::Corner && point > 0)
        edited.in = tidied((route.points[point - 1].position() - edited.position()) / 3);
}

void freezeHandles(Route &route, std::size_t point) {
    const Handles handles = handlesOf(route, point);
    Waypoint &edited = route.points.edit(point);
    edited.smooth = false;
    edited.in = tidied(handles.in);
    edited.out = tidied(handles.out);
}

std::size_t insertPoint(Route &route, std::size_t leg, double t) {
    const std::size_t next = (leg + 1) % route.points.size();
    const auto [before, after] = legOf(route, leg).split(t);
    freezeHandles(route, leg);
    freezeHandles(route, next);
    std::vector<Waypoint> &points = route.points.edit();
    points[leg].out = tidied(before.out);
    points[next].in = tidied(after.in);
    const Vec2 place = tidied(before.to);
    points.insert(
        points.begin() + static_cast<std::ptrdiff_t>(leg) + 1,
        {.x = place.x, .y = place.y, .in = tidied(before.in), .out = tidied(after.out), .speed = points[leg].speed});
    return leg + 1;
}

void reverse(Route &route) {
    std::vector<Waypoint> &points = route.points.edit();
    std::reverse(points.begin() + (route.closed ? 1 : 0), points.end());
    // A leg's speed is kept on the point where it starts, which is now its other end.
    const double firstSpeed = points.front().speed;
    for (std::size_t i = 0; i < points.size(); ++i) {
        std::swap(points[i].in, points[i].out);
        points[i].speed = i + 1 < points.size() ? points[i + 1].speed : firstSpeed;
    }
}

} // namespace waymark
