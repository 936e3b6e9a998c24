#include "core/level/walls.h"

#include "core/level/limits.h"

namespace waymark {
namespace {

/// Cells that are not listed are free, so the file need not hold them.
void trim(std::vector<std::string> &rows) {
    for (std::string &row : rows)
        row.erase(row.find_last_of('#') + 1);
    while (!rows.empty() && rows.back().empty())
        rows.pop_back();
}

void fill(std::vector<std::string> &rows, CellBlock block, char mark) {
    constexpr int last = limits::cellsPerSide - 1;
    block = {std::max(0, block.left), std::max(0, block.top), std::min(last, block.right),
             std::min(last, block.bottom)};
    for (int y = block.top; y <= block.bottom && block.left <= block.right; ++y) {
        rows.resize(std::max<std::size_t>(rows.size(), y + 1));
        rows[y].resize(std::max<std::size_t>(rows[y].size(), block.right + 1), '.');
        std::fill(rows[y].begin() + block.left, rows[y].begin() + block.right + 1, mark);
    }
}

int wholeCells(double cells) {
    return static_cast<int>(std::min<double>(cells, 2 * limits::cellsPerSide));
}

} // namespace

void setWalls(Level &level, std::span<const CellBlock> blocks, bool blocked) {
    const int right = wholeCells(std::ceil(level.size.x / level.grid.cell)) - 1;
    const int bottom = wholeCells(std::ceil(level.size.y / level.grid.cell)) - 1;
    for (const CellBlock block : blocks)
        fill(level.grid.blocked.edit(),
             {block.left, block.top, std::min(block.right, right), std::min(block.bottom, bottom)},
             blocked ? '#' : '.');
    trim(level.grid.blocked.edit());
}

void keepWallsInPlace(Level &level, const Grid &before) {
    const double scale = before.cell / level.grid.cell;
    if (scale == 1)
        return;
    // The new cells whose centres lie in an old one, and the one that its own centre lies in, so that none is lost.
    const auto covered = [&](std::size_t old) {
        const auto index = static_cast<double>(old);
        const int middle = wholeCells((index + 0.5) * scale);
        return std::pair(std::min(middle, wholeCells(std::ceil(index * scale - 0.5))),
                         std::max(middle, wholeCells(std::ceil((index + 1) * scale - 0.5)) - 1));
    };
    std::vector<std::string> rows;
    for (std::size_t y = 0; y < before.blocked.size(); ++y)
        for (std::size_t x = 0; x < before.blocked[y].size(); ++x)
            if (before.blocked[y][x] == '#')
                fill(rows, {covered(x).first, covered(y).first, covered(x).second, covered(y).second}, '#');
    level.grid.blocked = std::move(rows);
}

} // namespace waymark
