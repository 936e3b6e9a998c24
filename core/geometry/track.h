#pragma once

#include "core/geometry/cubic.h"
#include "core/geometry/step.h"

#include <cstdint>
#include <span>
#include <vector>

namespace waymark {

/// A closed range of distances or of times.
struct Interval {
    double begin = 0;
    double end = 0;

    bool operator==(const Interval &) const = default;
};

enum class Travel : std::uint8_t { Forward, Backward };

/// A chain of legs measured by distance, so that equal steps of distance are equal steps on the screen.
/// Curves are cut into spans, each a cubic in distance, until every span is within `accuracy` of its curve.
class Track {
public:
    static constexpr double accuracy = 5e-4;
    /// Distances this close count as one place, so that rounding cannot leave a unit just short of a corner.
    static constexpr double slack = 1e-7;

    struct Pose {
        Vec2 position;
        Vec2 heading;     ///< The unit tangent in the direction of travel; zero on a track of no length.
        double smoothFor; ///< The distance ahead over which `curvature` holds and there is no corner.
        double curvature; ///< An upper bound.
    };

    Track(Vec2 start, std::span<const Cubic> legs);

    [[nodiscard]] double length() const { return pointDistances_.back(); }
    /// The distance at which each leg starts, then the whole length.
    [[nodiscard]] std::span<const double> pointDistances() const { return pointDistances_; }
    /// At a corner the heading is the outgoing one.
    [[nodiscard]] Pose at(double along, Travel travel = Travel::Forward) const;
    /// The stretches that lie in a circle, in order.
    [[nodiscard]] std::vector<Interval> within(Vec2 centre, double radius) const;
    [[nodiscard]] const Bounds &bounds() const { return bounds_; }
    [[nodiscard]] std::size_t tableBytes() const;

private:
    /// from + heading s + bend s^2 + twist s^3, for s from 0 to `length`.
    struct Span {
        double start = 0;
        double length = 0;
        double curvature = 0;
        Vec2 from;
        Vec2 heading;
        Vec2 bend;
        Vec2 twist;

        [[nodiscard]] Vec2 curveAt(double s) const { return from + (heading + (bend + twist * s) * s) * s; }
    };
    class CircleSearch;

    void addCurve(const Cubic &leg, double begin, double end);
    void addSpan(Span span);
    void fillBuckets();
    [[nodiscard]] const Span &spanAt(double along) const;

    std::vector<double> pointDistances_{0};
    std::vector<Span> spans_; ///< The last has no length and only marks the end.
    double measured_ = 0;
    Bounds bounds_;
    /// The last span that starts in or before each equal share of the length, so that a lookup seldom searches.
    std::vector<std::uint32_t> buckets_;
    double bucketsPerPixel_ = 0;
};

[[gnu::always_inline]] inline const Track::Span &Track::spanAt(double along) const {
    const auto bucket = static_cast<std::size_t>(std::clamp(along, 0.0, length()) * bucketsPerPixel_);
    const Span *first = &spans_[buckets_[bucket]];
    const Span *last = &spans_[buckets_[bucket + 1]];
    if (last - first > 1)
        return *(std::ranges::upper_bound(first + 1, last + 1, along, {}, &Span::start) - 1);
    return first[static_cast<int>(last->start <= along) * (last - first)];
}

// Inlined, so that callers pay only for the parts of the pose that they use.
[[gnu::always_inline]] inline Track::Pose Track::at(double along, Travel travel) const {
    const bool forward = travel == Travel::Forward;
    const Span &span = spanAt(along + (forward ? slack : -slack));
    const double s = std::clamp(along - span.start, 0.0, span.length);
    const Vec2 position = span.curvature > 0 ? span.curveAt(s) : stepToward(span.from, (&span)[1].from, s, span.length);
    const Vec2 heading = span.heading + (span.bend * 2 + span.twist * (3 * s)) * s;
    return {position, forward ? heading : -heading, forward ? span.length - s : s, span.curvature};
}

} // namespace waymark
