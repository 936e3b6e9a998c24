#include "core/navigation/terrain.h"

#include "core/geometry/bounds.h"

#include <array>

namespace waymark {
namespace {

constexpr double touch = 1e-7;

/// The shares of the way from `from` to `to` between which it lies from `low` to `high`; in the wrong order if none.
std::pair<double, double> sharesBetween(double from, double to, double low, double high) {
    if (from == to)
        return from >= low && from <= high ? std::pair(0.0, 1.0) : std::pair(1.0, 0.0);
    const double a = (low - from) / (to - from);
    const double b = (high - from) / (to - from);
    return {std::max(0.0, std::min(a, b)), std::min(1.0, std::max(a, b))};
}

bool enters(Vec2 from, Vec2 to, const Bounds &box) {
    const auto across = sharesBetween(from.x, to.x, box.min.x, box.max.x);
    const auto down = sharesBetween(from.y, to.y, box.min.y, box.max.y);
    return std::max(across.first, down.first) <= std::min(across.second, down.second);
}

double gapBetween(Vec2 from, Vec2 to, const Bounds &box) {
    if (enters(from, to, box))
        return 0;
    double gap = infinity;
    for (const Vec2 corner : {box.min, box.max, Vec2{box.min.x, box.max.y}, Vec2{box.max.x, box.min.y}})
        gap = std::min(gap, distance(corner, nearestOnSegment(corner, from, to)));
    for (const Vec2 end : {from, to})
        gap = std::min(gap, box.distanceTo(end));
    return gap;
}

/// Blocks the cells whose centres are within `reach` cells of a wall, going down the rows or up them by `step`.
/// In each column only the wall last passed matters, and it blocks a stretch of the row.
void thicken(const CellMap &walls, double reach, int step, CellMap &room) {
    const int columns = walls.columns();
    const int rows = walls.rows();
    std::vector<int> halfWidths(rows + 1, -1);
    for (int away = 0; away < rows; ++away)
        if (const double rest = square(reach) - square(std::max(0.0, away - 0.5)); rest > 0)
            halfWidths[away] = static_cast<int>(std::min(1.0 * columns, std::ceil(std::sqrt(rest) + 0.5) - 1));

    std::vector<int> rowsAway(columns, rows);
    for (int y = step > 0 ? 0 : rows - 1; y >= 0 && y < rows; y += step) {
        for (int x = 0, blockedTo = -1; x < columns; ++x) {
            rowsAway[x] = walls.blocked({x, y}) ? 0 : std::min(rows, rowsAway[x] + 1);
            blockedTo = std::max(blockedTo, x + halfWidths[rowsAway[x]]);
            if (blockedTo >= x)
                room.block({x, y});
        }
        for (int x = columns - 1, blockedFrom = columns; x >= 0; --x) {
            blockedFrom = std::min(blockedFrom, x - halfWidths[rowsAway[x]]);
            if (blockedFrom <= x)
                room.block({x, y});
        }
    }
}

} // namespace

Terrain::Terrain(Vec2 size, double cellSide)
    : size_(size), side_(cellSide), walls_(std::max(1, static_cast<int>(std::ceil(size.x / cellSide - 1e-9))),
                                           std::max(1, static_cast<int>(std::ceil(size.y / cellSide - 1e-9)))) {}

Cell Terrain::cellOf(Vec2 place) const {
    const Cell cell = cellAt(place, side_);
    return inField(place, 0)
               ? Cell{std::clamp(cell.x, 0, walls_.columns() - 1), std::clamp(cell.y, 0, walls_.rows() - 1)}
               : cell;
}

bool Terrain::inField(Vec2 place, double radius) const {
    return Bounds{{}, size_}.grown(touch - radius).contains(place);
}

bool Terrain::fits(Vec2 place, double radius) const {
    return inField(place, radius) && !walls_.blocked(cellOf(place)) && clear(place, place, radius);
}

template <class Touches>
bool Terrain::anyWallNear(Vec2 from, Vec2 to, double radius, Touches touches) const {
    const Bounds reach = Bounds::around(from, to).grown(radius);
    for (int y = std::max(0, cellAt(reach.min, side_).y); y <= std::min(walls_.rows() - 1, cellAt(reach.max, side_).y);
         ++y) {
        const auto [first, last] = sharesBetween(from.y, to.y, y * side_ - radius, (y + 1) * side_ + radius);
        const Bounds strip = Bounds::around(lerp(from, to, first), lerp(from, to, last)).grown(radius);
        const int lastColumn = std::min(walls_.columns() - 1, cellAt(strip.max, side_).x);
        for (int x = std::max(0, cellAt(strip.min, side_).x); x <= lastColumn; ++x)
            if (walls_.blocked({x, y}) &&
                touches(Bounds{Vec2{1.0 * x, 1.0 * y} * side_, Vec2{x + 1.0, y + 1.0} * side_}))
                return true;
    }
    return false;
}

bool Terrain::clear(Vec2 from, Vec2 to, double radius) const {
    return !anyWallNear(from, to, radius,
                        [&](const Bounds &wall) { return gapBetween(from, to, wall) < radius - touch; });
}

bool Terrain::crossesWall(Vec2 from, Vec2 to) const {
    // A line along the seam of two walls is inside them: it has a wall a hair to each side.
    const Vec2 aside = rotated(normalized(to - from, {1, 0}), {0, 1}) * (side_ * 1e-3);
    return std::ranges::all_of(std::array{aside, -aside}, [&](Vec2 shift) {
        return anyWallNear(from + shift, to + shift, 0, [&](const Bounds &wall) {
            return enters(from + shift, to + shift, wall.grown(-side_ * 1e-4));
        });
    });
}

CellMap Terrain::standingRoom(double radius) const {
    CellMap room = walls_;
    if (const double reach = (radius - touch) / side_; reach > 0.5)
        for (const int step : {1, -1})
            thicken(walls_, reach, step, room);
    const int last = room.columns() - 1;
    for (int y = 0; y < room.rows(); ++y) {
        for (int x = 0; x <= last && !inField(centreOf({x, y}, side_), radius); ++x)
            room.block({x, y});
        for (int x = last; x >= 0 && !inField(centreOf({x, y}, side_), radius); --x)
            room.block({x, y});
    }
    return room;
}

} // namespace waymark
