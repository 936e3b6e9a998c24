#pragma once

#include "core/combat/run.h"

#include <stop_token>

namespace waymark {

struct RunOptions {
    std::optional<double> until; ///< Overrides the level's own length.
    bool keepHistory = true;     ///< Without it only the totals and each unit's fate can be read.
    std::optional<Guidance> guided;
    std::stop_token stop; ///< Ends it early from another thread, with a result that is good for nothing.
};

/// Plays a valid level from event to event. The same level always gives the same run.
/// A run that passes a limit is cut short there, and says so in `limitPassed`.
[[nodiscard]] Run simulate(const Level &level, const RunOptions &options = {});

} // namespace waymark
