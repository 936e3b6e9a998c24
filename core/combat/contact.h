#pragma once

#include "core/combat/tracker.h"

namespace waymark {

/// A circle that moves and grows at steady rates. A bullet is one that moves; all the places that a bullet could have
/// reached by now are one that grows.
struct Probe {
    double start = 0;
    Vec2 centre;
    Vec2 velocity;
    double speed = 0; ///< The length of `velocity`.
    double radius = 0;
    double growth = 0;
};

/// The first time in `during` at which `target` is in a moving probe, or on the rim of a growing one.
[[nodiscard]] std::optional<double> firstContact(Tracker &target, const Probe &probe, Interval during);

} // namespace waymark
