#pragma once

#include "core/level/level.h"
#include "core/navigation/cell_map.h"

// The grid benchmarks of the Moving AI Lab. Both readers throw an Error that names the line and the cause.
namespace waymark {

/// A `.map` file, as a level of walls. Swamp is free ground, and water is a wall.
[[nodiscard]] Level parseMovingAiMap(std::string_view text);

struct WayQuery {
    Cell start;
    Cell goal;
};

/// A `.scen` file, whose queries must be for a map of this many cells.
[[nodiscard]] std::vector<WayQuery> parseScenario(std::string_view text, const CellMap &map);

} // namespace waymark
