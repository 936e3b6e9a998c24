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

} // namespace waymark
