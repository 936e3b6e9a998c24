#pragma once

#include "core/analysis/knobs.h"
#include "core/combat/run.h"

#include <stop_token>

namespace waymark {

inline constexpr std::size_t mostCombinations = 1'000'000;

struct Variation {
    Knob knob;
    std::vector<double> values;
};

/// From `from` to `to` by `step`, both ends included. Empty if the step leads nowhere, or there would be too many.
[[nodiscard]] std::vector<double> stepsBetween(double from, double to, double step);

struct SweepRow {
    std::vector<double> values;
    double duration = 0;
    std::size_t spawned = 0;
    std::size_t leaked = 0;
    Score score;
    std::optional<double> gold;
    std::optional<int> lives;
};

/// Told of each run that is done, from any thread but by one at a time.
using SweepProgress = std::function<void(std::size_t done, std::size_t total)>;

/// Runs every combination on all cores. In the rows, the last variation changes fastest.
/// Throws an Error if a value makes the level invalid, or its run too long.
[[nodiscard]] std::vector<SweepRow> sweep(const Level &level, std::span<const Variation> variations,
                                          const SweepProgress &progress, const std::stop_token &stop = {});

} // namespace waymark
