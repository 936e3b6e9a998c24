#pragma once

#include "core/combat/unit_clock.h"
#include "core/motion/journey.h"

namespace waymark {

/// One unit's motion in real time: its journey, read on its clock.
struct Trajectory {
    const Journey &journey;
    const UnitClock &clock;
    double gone = infinity; ///< When it leaves or dies.

    [[nodiscard]] Vec2 position(double time) const { return journey.position(clock.age(time)); }
    [[nodiscard]] MotionState at(double time) const;
    /// Without the orders that it is given after `time`, which no aim can allow for.
    [[nodiscard]] Trajectory asKnownAt(double time) const {
        return {journey.earlier().empty() ? journey : journey.asKnownAt(clock.age(time)), clock, gone};
    }
};

/// A unit's motion from one moment, for as long as it has no corner and no sudden change of speed.
struct Stride {
    Vec2 position;
    Vec2 velocity;
    double swerve = 0; ///< An upper bound on its acceleration.
    double lasts = 0;
};

[[nodiscard]] Stride strideAt(const Trajectory &target, double time);

/// A circle that moves and grows at steady rates. A bullet is one that moves; all the places that a bullet could have
/// reached by now are one that grows.
struct Probe {
    double start = 0;
    Vec2 centre;
    Vec2 velocity;
    double radius = 0;
    double growth = 0;
};

/// The first time in `during` at which `target` is in a moving probe, or on the rim of a growing one.
[[nodiscard]] std::optional<double> firstContact(const Trajectory &target, const Probe &probe, Interval during);

} // namespace waymark
