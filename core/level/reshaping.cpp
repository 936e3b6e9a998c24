#include "core/level/reshaping.h"

#include "core/geometry/fitting.h"
#include "core/level/point_edits.h"
#include "core/level/route_shape.h"

namespace waymark {
namespace {

bool carriesBehaviour(const Route &route, std::size_t index) {
    const Waypoint &point = route.points[index];
    return point.wait > 0 || point.face || !point.event.empty() || !point.properties.empty() ||
           point.speed != route.points[index - 1].speed;
}

/// The points that stand in for those from `first` to `last`, with the handles that the shape needs; none if no fewer
/// will do.
std::vector<Waypoint> fewerPoints(const Route &route, std::size_t first, std::size_t last, double tolerance) {
    std::vector<Vec2> way{route.points[first].position()};
    bool straight = true;
    for (std::size_t leg = first; leg < last; ++leg) {
        legOf(route, leg).flatten(tolerance / 20, way);
        straight = straight && legOf(route, leg).straight();
    }
    std::vector<Waypoint> fewer;
    if (straight)
        for (const std::size_t kept : essentialPoints(way, tolerance))
            fewer.push_back({.x = way[kept].x, .y = way[kept].y});
    else
        fewer = waypointsOf(fitStroke(way, tolerance));
    return fewer.size() <= last - first ? fewer : std::vector<Waypoint>{};
}

} // namespace

Vec2 hundredths(Vec2 v) {
    return {std::round(v.x * 100) / 100 + 0.0, std::round(v.y * 100) / 100 + 0.0};
}

std::vector<Waypoint> waypointsOf(std::span<const Cubic> legs) {
    std::vector<Waypoint> points(legs.empty() ? 0 : legs.size() + 1);
    for (std::size_t i = 0; i < legs.size(); ++i) {
        points[i].moveTo(hundredths(legs[i].from));
        points[i].out = hundredths(legs[i].out);
        points[i + 1].moveTo(hundredths(legs[i].to));
        points[i + 1].in = hundredths(legs[i].in);
    }
    return points;
}

void simplify(Route &route, std::span<const std::size_t> points, double tolerance) {
    const Route before = route;
    Route frozen = route;
    std::vector<Waypoint> result{before.points.front()};
    for (std::size_t first = 0, last = 1; last < before.points.size(); ++last) {
        if (last + 1 < before.points.size() && std::ranges::binary_search(points, last) &&
            !carriesBehaviour(before, last))
            continue;
        const std::vector<Waypoint> fewer = fewerPoints(before, first, last, tolerance);
        if (fewer.empty()) {
            for (std::size_t i = first + 1; i <= last; ++i)
                result.push_back(before.points[i]);
        } else {
            freezeHandles(frozen, first);
            freezeHandles(frozen, last);
            if (result.back().smooth)
                result.back() = frozen.points[first];
            result.back().out = fewer.front().out;
            for (std::size_t i = 1; i < fewer.size(); ++i) {
                result.push_back(i + 1 < fewer.size() ? Waypoint{.x = fewer[i].x,
                                                                 .y = fewer[i].y,
                                                                 .out = fewer[i].out,
                                                                 .speed = before.points[first].speed}
                                                      : frozen.points[last]);
                result.back().in = fewer[i].in;
            }
        }
        first = last;
    }
    route.points = std::move(result);
}

void roundCorners(Route &route, std::span<const std::size_t> points, double radius) {
    const std::size_t count = route.points.size();
    std::vector<Waypoint> result;
    for (std::size_t i = 0; i < count; ++i) {
        const Waypoint &corner = result.emplace_back(route.points[i]);
        if (!std::ranges::binary_search(points, i) || (!route.closed && (i == 0 || i + 1 == count)))
            continue;
        const Cubic before = legOf(route, (i + count - 1) % count);
        const Cubic after = legOf(route, i);
        const Vec2 arriving = normalized(before.to - before.from);
        const Vec2 leaving = normalized(after.to - after.from);
        if (!before.straight() || !after.straight() || std::abs(cross(arriving, leaving)) < 1e-3)
            continue;

        const double turn = std::acos(dot(arriving, leaving));
        const double cut = std::min(
            {radius * std::tan(turn / 2), distance(before.from, before.to) / 2, distance(after.from, after.to) / 2});
        const double handle = 4.0 / 3 * std::tan(turn / 4) * cut / std::tan(turn / 2);
        const Vec2 exit = hundredths(corner.position() + leaving * cut);
        const double speed = corner.speed;
        result.back().moveTo(hundredths(corner.position() - arriving * cut));
        result.back().out = hundredths(arriving * handle);
        result.push_back({.x = exit.x, .y = exit.y, .in = hundredths(-leaving * handle), .speed = speed});
    }
    route.points = std::move(result);
}

} // namespace waymark
