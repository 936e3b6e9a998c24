#pragma once

#include "core/navigation/cell_map.h"

namespace waymark {

/// Walls, in pixels: where a round body can stand and pass. Touching a wall is not overlapping it.
class Terrain {
public:
    /// An open field from 0, 0 to `size`.
    Terrain(Vec2 size, double cellSide);

    [[nodiscard]] CellMap &walls() { return walls_; }
    [[nodiscard]] const CellMap &walls() const { return walls_; }
    [[nodiscard]] double cellSide() const { return side_; }

    /// A place on the far edge of the field belongs to the last cell.
    [[nodiscard]] Cell cellOf(Vec2 place) const;
    [[nodiscard]] bool fits(Vec2 place, double radius) const;
    /// Whether a body can go straight between two places at which it fits.
    [[nodiscard]] bool clear(Vec2 from, Vec2 to, double radius) const;
    /// Whether a line goes into a wall, and not just along its edge.
    [[nodiscard]] bool crossesWall(Vec2 from, Vec2 to) const;
    /// Blocks each cell at whose centre the body does not fit.
    [[nodiscard]] CellMap standingRoom(double radius) const;

private:
    [[nodiscard]] bool inField(Vec2 place, double radius) const;
    template <class Touches>
    [[nodiscard]] bool anyWallNear(Vec2 from, Vec2 to, double radius, Touches touches) const;

    Vec2 size_;
    double side_;
    CellMap walls_;
};

} // namespace waymark
