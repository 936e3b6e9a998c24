#pragma once

#include "core/motion/trip.h"

namespace waymark {

/// When a unit first comes to each point of a route, from its start; infinite if it never does.
/// A closed route has one more time, for the return to its first point.
[[nodiscard]] std::vector<double> arrivalTimes(const Course &course, const Gait &gait, EndAction end);

/// The top speed at which a unit first reaches the `arrival`th of those times in `seconds`.
/// None if waits, acceleration or braking leave too little time, or there is no way to walk.
[[nodiscard]] std::optional<double> speedToArrive(const Course &course, Gait gait, EndAction end, std::size_t arrival,
                                                  double seconds);

} // namespace waymark
