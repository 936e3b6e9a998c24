#include "editor/tools/walls_tool.h"

#include "core/level/limits.h"

namespace waymark {
namespace {

Cell cellUnder(const Pointer &pointer, const Level &level) {
    constexpr int last = limits::cellsPerSide;
    const Cell cell = cellAt(pointer.at, level.grid.cell);
    return {std::clamp(cell.x, -1, last), std::clamp(cell.y, -1, last)};
}

/// However fast the pointer moves, it leaves no gap.
void addLine(std::vector<CellBlock> &stroke, Cell from, Cell to) {
    const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    for (int step = 0; step <= steps; ++step) {
        const Cell cell = cellAt(lerp(centreOf(from, 1), centreOf(to, 1), 1.0 * step / steps), 1);
        stroke.push_back({cell.x, cell.y, cell.x, cell.y});
    }
}

} // namespace

QString WallsTool::hint() const {
    return tr("Drag to paint walls · Shift erases with any shape · choose the shape below");
}

void WallsTool::hover(const Pointer &pointer) {
    const double side = level().grid.cell;
    const Vec2 centre = centreOf(cellUnder(pointer, level()), side);
    show({.box = Bounds{centre, centre}.grown(side / 2), .cursor = Qt::CrossCursor});
}

void WallsTool::press(const Pointer &pointer) {
    first_ = last_ = cellUnder(pointer, level());
    erases_ = mode == Mode::Erase || pointer.holds(Qt::ShiftModifier);
    stroke_.clear();
    gesture().begin(erases_ ? tr("Erase Walls") : tr("Paint Walls"));
    drag(pointer);
}

void WallsTool::drag(const Pointer &pointer) {
    const Cell cell = cellUnder(pointer, level());
    if (cell == last_ && !stroke_.empty())
        return;
    const auto [left, right] = std::minmax(first_.x, cell.x);
    const auto [top, bottom] = std::minmax(first_.y, cell.y);
    if (mode == Mode::Line)
        stroke_.clear();
    if (mode == Mode::Rectangle)
        stroke_ = {{left, top, right, bottom}};
    else if (mode == Mode::Room)
        stroke_ = {{left, top, right, top},
                   {left, bottom, right, bottom},
                   {left, top, left, bottom},
                   {right, top, right, bottom}};
    else
        addLine(stroke_, mode == Mode::Line ? first_ : last_, cell);
    last_ = cell;
    gesture().preview([&](Level &level, Selection &) { setWalls(level, stroke_, !erases_); });
    hover(pointer);
}

} // namespace waymark
