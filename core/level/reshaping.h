#pragma once

#include "core/geometry/cubic.h"
#include "core/level/level.h"

#include <span>

// Edits of many points of one route. `points` lists those to work on, in order.
namespace waymark {

/// Rounded to hundredths of a pixel, which is as fine as a drawn place needs.
[[nodiscard]] Vec2 hundredths(Vec2 v);

/// The waypoints of a chain of legs.
[[nodiscard]] std::vector<Waypoint> waypointsOf(std::span<const Cubic> legs);

/// Drops points where the way stays within `tolerance` without them. Points that carry behaviour are kept.
void simplify(Route &route, std::span<const std::size_t> points, double tolerance);

/// Replaces each corner between straight legs by an arc, made smaller than `radius` where the legs are short.
void roundCorners(Route &route, std::span<const std::size_t> points, double radius);

} // namespace waymark
