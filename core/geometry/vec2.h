#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

// Throughout Waymark, units are pixels, seconds and degrees, and y grows downward.
namespace waymark {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double radiansPerDegree = std::numbers::pi / 180;

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {0 - v.x, 0 - v.y}; } // 0 - 0 is never a negative zero
    friend constexpr Vec2 operator*(Vec2 v, double scale) { return {v.x * scale, v.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 v, double scale) { return {v.x / scale, v.y / scale}; }
};

[[nodiscard]] constexpr double square(double value) {
    return value * value;
}
[[nodiscard]] constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
/// Positive where `b` lies clockwise of `a` on the screen.
[[nodiscard]] constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
[[nodiscard]] constexpr Vec2 lerp(Vec2 a, Vec2 b, double share) {
    return a + (b - a) * share;
}
[[nodiscard]] inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
[[nodiscard]] inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// `v` at length 1, or `fallback` if it has no length.
[[nodiscard]] inline Vec2 normalized(Vec2 v, Vec2 fallback = {}) {
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

/// `v` turned by the angle that the unit vector `turn` makes with the x axis.
[[nodiscard]] constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/// The unit vector at `degrees` clockwise from the x axis.
[[nodiscard]] inline Vec2 turnOf(double degrees) {
    return {std::cos(degrees * radiansPerDegree), std::sin(degrees * radiansPerDegree)};
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
[[nodiscard]] inline Vec2 nearestOnSegment(Vec2 point, Vec2 a, Vec2 b) {
    const double size = dot(b - a, b - a);
    return size > 0 ? lerp(a, b, std::clamp(dot(point - a, b - a) / size, 0.0, 1.0)) : a;
}

} // namespace waymark
