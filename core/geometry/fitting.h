#pragma once

#include "core/geometry/cubic.h"

#include <span>

namespace waymark {

/// The indexes of few points, the ends among them, whose polyline stays within `tolerance` of all (Douglas-Peucker).
[[nodiscard]] std::vector<std::size_t> essentialPoints(std::span<const Vec2> points, double tolerance);

/// Few legs that follow a stroke within about `tolerance`: straight where it is straight, with corners where it turns
/// sharply and smooth joints elsewhere. Empty if the stroke has no length.
[[nodiscard]] std::vector<Cubic> fitStroke(std::span<const Vec2> stroke, double tolerance);

} // namespace waymark
