#pragma once

#include "core/geometry/bounds.h"

#include <utility>
#include <vector>

namespace waymark {

/// A cubic Bezier. Its handles are offsets from its ends, so a leg without them is exactly straight.
/// The parameter `t` runs from 0 to 1 at an uneven pace; Track measures by distance instead.
struct Cubic {
    Vec2 from;
    Vec2 out;
    Vec2 in;
    Vec2 to;

    [[nodiscard]] bool straight() const { return out == Vec2{} && in == Vec2{}; }
    [[nodiscard]] Vec2 at(double t) const;
    [[nodiscard]] Vec2 velocity(double t) const;
    /// The unit tangent at `t`. At a cusp it is the one on the side of `toward`.
    [[nodiscard]] Vec2 heading(double t, double toward) const;
    /// A box that holds the curve, though not always tightly.
    [[nodiscard]] Bounds bounds() const;
    /// Two curves that together have this one's shape.
    [[nodiscard]] std::pair<Cubic, Cubic> split(double t) const;
    /// The parameter of the place nearest to `point`.
    [[nodiscard]] double nearest(Vec2 point) const;
    /// 0, 1 and each parameter between them where x or y turns round, in order. Any cusp is one of these.
    [[nodiscard]] std::vector<double> turningPoints() const;
    /// The length between two parameters by one Gauss-Legendre rule, so accurate only over a gentle stretch.
    [[nodiscard]] double roughLength(double begin, double end) const;
    /// Appends points after `from` whose polyline stays within `tolerance` of the curve.
    void flatten(double tolerance, std::vector<Vec2> &points) const;

    bool operator==(const Cubic &) const = default;
};

} // namespace waymark
