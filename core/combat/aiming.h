#pragma once

#include "core/combat/tracker.h"

namespace waymark {

struct Meeting {
    double time = 0;
    Vec2 place;
};

/// The earliest moment at which a bullet fired now could meet `target`'s centre; none if it cannot be caught in reach.
[[nodiscard]] std::optional<Meeting> intercept(Vec2 muzzle, const TowerType &type, const Trajectory &target,
                                               double now);

/// The place that a bullet fired now flies toward.
[[nodiscard]] Vec2 aimPoint(Vec2 muzzle, const TowerType &type, Tracker &target, double now);

/// How good a target is to a tower.
struct Rank {
    bool immortal = true;
    double score = infinity; ///< Lower is better.
    std::uint32_t unit = std::numeric_limits<std::uint32_t>::max();

    /// Scores this close are a tie, which goes to the unit spawned earlier.
    static constexpr double tie = 1e-6;

    [[nodiscard]] bool found() const { return score < infinity; }
    [[nodiscard]] bool beats(const Rank &other) const {
        if (immortal != other.immortal)
            return other.immortal;
        return std::abs(score - other.score) > tie ? score < other.score : unit < other.unit;
    }
};

/// The distances are functions, as a rule needs at most one of them and they cost more than all the rest.
template <class DistanceLeft, class DistanceAway>
[[nodiscard]] Rank rankOf(Targeting rule, std::uint32_t unit, double health, DistanceLeft left, DistanceAway away) {
    const bool immortal = health == infinity;
    switch (rule) {
    case Targeting::First:
        return {immortal, left(), unit};
    case Targeting::Last:
        return {immortal, -left(), unit};
    case Targeting::Nearest:
        return {immortal, away(), unit};
    default:
        return {immortal, immortal ? 0 : (rule == Targeting::Weakest ? health : -health), unit};
    }
}

} // namespace waymark
