#pragma once

#include "core/geometry/vec2.h"

namespace waymark {

/// As the step below, for callers that already know the `gap` between the two points.
[[nodiscard]] constexpr Vec2 stepToward(Vec2 from, Vec2 to, double step, double gap) {
    return step >= gap ? to : from + (to - from) * (step / gap);
}

/// Moves `step` pixels (0 or more) from `from` toward `to`, and never past it.
/// The step and the whole way are similar triangles, so (dx, dy) scales by step / distance and no angle is needed.
[[nodiscard]] inline Vec2 stepToward(Vec2 from, Vec2 to, double step) {
    return stepToward(from, to, step, distance(from, to));
}

} // namespace waymark
