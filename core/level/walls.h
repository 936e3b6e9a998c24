#pragma once

#include "core/level/level.h"

#include <span>

namespace waymark {

/// Cells from a first to a last column and row, both included.
struct CellBlock {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// Builds or clears walls. What lies outside the level is left out.
void setWalls(Level &level, std::span<const CellBlock> blocks, bool blocked);

/// After the cell size has changed from that of `before`, lays the walls on the new cells, where they were.
void keepWallsInPlace(Level &level, const Grid &before);

} // namespace waymark
