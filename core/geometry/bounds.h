#pragma once

#include "core/geometry/vec2.h"

namespace waymark {

/// An upright rectangle, which starts empty and grows to hold what is added.
struct Bounds {
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    [[nodiscard]] static Bounds around(Vec2 a, Vec2 b) { return Bounds{}.add(a).add(b); }

    Bounds &add(Vec2 point) { return add(Bounds{point, point}); }
    Bounds &add(const Bounds &other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
        return *this;
    }

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 centre() const { return lerp(min, max, 0.5); }
    [[nodiscard]] Bounds grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    [[nodiscard]] double distanceTo(Vec2 point) const {
        return distance(point, {std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y)});
    }
    [[nodiscard]] bool contains(Vec2 point) const { return overlaps({point, point}); }
    [[nodiscard]] bool overlaps(const Bounds &other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    bool operator==(const Bounds &) const = default;
};

} // namespace waymark
