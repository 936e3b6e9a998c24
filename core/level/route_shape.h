#pragma once

#include "core/geometry/track.h"
#include "core/level/level.h"

namespace waymark {

struct Handles {
    Vec2 in;
    Vec2 out;
};

/// A point's handles in force: its own, or else for a smooth point the centripetal Catmull-Rom ones.
[[nodiscard]] Handles handlesOf(const Route &route, std::size_t point);

[[nodiscard]] inline std::size_t legCount(const Route &route) {
    return route.closed || route.points.empty() ? route.points.size() : route.points.size() - 1;
}
/// The leg that starts at the point of the same index.
[[nodiscard]] Cubic legOf(const Route &route, std::size_t leg);
[[nodiscard]] std::vector<Cubic> legsOf(const Route &route);
[[nodiscard]] Track trackOf(const Route &route);
/// A box that holds the route and its handles.
[[nodiscard]] Bounds boundsOf(const Route &route);

} // namespace waymark
