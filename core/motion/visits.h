#pragma once

#include "core/motion/journey.h"

namespace waymark {

/// The ages at which a journey is on some stretches of its track, such as those in a tower's range.
/// No visit spans two trips, so during one the distance left only falls.
class Visits {
public:
    /// `journey` must outlive this.
    Visits(const Journey &journey, std::span<const Interval> stretches);

    /// In a circle, on every course that a redirected journey has had.
    Visits(const Journey &journey, Vec2 centre, double radius);

    /// Counts the instant at which the unit leaves the level: it can still be hit then, though no longer fired at.
    void includeLeaving();

    /// The visit that `age` falls in, or else the next.
    [[nodiscard]] std::optional<Interval> from(double age) const;
    [[nodiscard]] const std::optional<Interval> &first() const { return first_; }
    /// Whether the first visit is the only one.
    [[nodiscard]] bool single() const { return single_; }
    /// Whether it comes to rest there for good.
    [[nodiscard]] bool endless() const { return !visits_.empty() && visits_.back().end == infinity; }

private:
    [[nodiscard]] std::optional<Interval> inRunUp(double age) const;
    [[nodiscard]] std::optional<Interval> inStages(double age) const;

    void noteFirst();

    std::optional<Interval> first_;
    bool single_ = false;
    const Journey *journey_;
    std::vector<Interval> runUpStretches_;
    std::vector<Interval> visits_;
    std::size_t firstRepeated_ = 0;
};

} // namespace waymark
