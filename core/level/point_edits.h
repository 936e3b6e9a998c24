#pragma once

#include "core/level/level.h"

namespace waymark {

enum class PointKind : std::uint8_t { Corner, Smooth, Handles };

[[nodiscard]] PointKind kindOf(const Waypoint &point);
/// Handles start as those that the point would have if smooth.
void setKind(Route &route, std::size_t point, PointKind kind);
/// Gives a smooth point the handles that it has in force, so that they stay when its neighbours change.
void freezeHandles(Route &route, std::size_t point);
/// Adds a point at parameter `t` of a leg, keeping the route's shape and pace. Returns its index.
std::size_t insertPoint(Route &route, std::size_t leg, double t);
/// The same way and paces, walked from the other end. A closed route keeps its first point.
void reverse(Route &route);

} // namespace waymark
