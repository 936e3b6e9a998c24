#pragma once

#include "core/combat/run.h"

namespace waymark::test {

struct SteppedResult {
    std::vector<Score> towers;
    std::vector<double> shotTimes;
    std::size_t spawned = 0;
    std::size_t leaked = 0;
    std::optional<double> gold;
};

/// The rules as a game would write them: every unit, bullet and tower is looked at in every step.
/// It shares only Journey with the simulation, and checks it when `step` is fine.
[[nodiscard]] SteppedResult steppedRun(const Level &level, double until, double step);

} // namespace waymark::test
