#pragma once

#include "core/combat/run.h"

#include <stop_token>

namespace waymark {

struct WaveResult {

    std::size_t killed = 0;
    std::size_t leaked = 0;
};

/// One for each spawn.
[[nodiscard]] std::vector<WaveResult> waveResults(const Run &run);

struct LeakCount {
    std::size_t leaked = 0;
    std::size_t outOf = 0; ///< The units that would leak if nothing stopped them.

    bool operator==(const LeakCount &) const = default;
};

[[nodiscard]] LeakCount leakCount(const Run &run);
/// The units that leaked, in the order in which they did.
[[nodiscard]] std::vector<UnitId> leakedUnits(const Run &run);

/// The amount at the start and after each change, as (time, amount). Empty if the level does not count it.
[[nodiscard]] std::vector<Vec2> goldOverTime(const Run &run);
[[nodiscard]] std::vector<Vec2> livesOverTime(const Run &run);

/// One tower's score under each Aim, with all else in the level as it is.
[[nodiscard]] std::array<Score, 4> compareAims(const Level &level, std::size_t tower, const std::stop_token &stop = {});

} // namespace waymark
