#pragma once

#include "core/combat/run.h"

#include <stop_token>

namespace waymark {

struct CoveredStretch {
    Interval along;
    int towers = 0;
};

/// The stretches of a track that are in range of the level's towers as first built, in order.
[[nodiscard]] std::vector<CoveredStretch> coverageOf(const Track &track, const Level &level);

/// For each spot, the seconds of a run for which a tower there would have a unit in range.
struct HeatMap {
    double cell = 1;
    int columns = 0;
    int rows = 0;
    std::vector<double> seconds; ///< Row after row, for the centre of each cell.
    double most = 0;

    [[nodiscard]] double at(Vec2 place) const;
};

/// Units that the run's own towers kill count only while they live. Time is sampled, a thousand times in a run.
[[nodiscard]] HeatMap heatMapOf(const Run &run, double range, const std::stop_token &stop = {});

} // namespace waymark
