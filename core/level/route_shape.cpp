#include "core/level/route_shape.h"

namespace waymark {
namespace {

Handles smoothHandles(Vec2 before, Vec2 point, Vec2 after) {
    const double a = std::sqrt(distance(before, point));
    const double b = std::sqrt(distance(point, after));
    if (a == 0 || b == 0)
        return {};
    const Vec2 slope = (point - before) / a - (after - before) / (a + b) + (after - point) / b;
    return {-slope * (a / 3), slope * (b / 3)};
}

} // namespace

Handles handlesOf(const Route &route, std::size_t point) {
    const std::vector<Waypoint> &points = route.points.items();
    const Waypoint &own = points[point];
    const std::size_t count = points.size();
    if (!own.smooth || (!route.closed && (point == 0 || point + 1 == count)))
        return {own.in, own.out};
    const Handles smooth = smoothHandles(points[(point + count - 1) % count].position(), own.position(),
                                         points[(point + 1) % count].position());
    return {own.in == Vec2{} ? smooth.in : own.in, own.out == Vec2{} ? smooth.out : own.out};
}

Cubic legOf(const Route &route, std::size_t leg) {
    const std::size_t next = leg + 1 == route.points.size() ? 0 : leg + 1;
    return {route.points[leg].position(), handlesOf(route, leg).out, handlesOf(route, next).in,
            route.points[next].position()};
}

std::vector<Cubic> legsOf(const Route &route) {
    std::vector<Cubic> legs(legCount(route));
    for (std::size_t leg = 0; leg < legs.size(); ++leg)
        legs[leg] = legOf(route, leg);
    return legs;
}

Track trackOf(const Route &route) {
    return {route.points.front().position(), legsOf(route)};
}

Bounds boundsOf(const Route &route) {
    Bounds bounds;
    for (std::size_t point = 0; point < route.points.size(); ++point) {
        const Vec2 position = route.points[point].position();
        const Handles handles = handlesOf(route, point);
        bounds.add(position).add(position + handles.in).add(position + handles.out);
    }
    return bounds;
}

} // namespace waymark
