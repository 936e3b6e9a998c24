#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <vector>

namespace waymark {

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator*(Cell cell, int times) { return {cell.x * times, cell.y * times}; }
    bool operator==(const Cell &) const = default;
};

/// Which cells of a grid are blocked. All that lie outside it are.
class CellMap {
public:
    CellMap(int columns, int rows)
        : columns_(columns), rows_(rows), blocked_(static_cast<std::size_t>(columns) * rows) {}

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < columns_ && cell.y < rows_;
    }
    [[nodiscard]] bool blocked(Cell cell) const { return !contains(cell) || blocked_[cell.y * columns_ + cell.x] != 0; }
    void block(Cell cell) {
        if (contains(cell))
            blocked_[cell.y * columns_ + cell.x] = 1;
    }

private:
    int columns_;
    int rows_;
    std::vector<std::uint8_t> blocked_;
};

/// The cell that a place lies in. Places far outside any grid give cells just as far out as is needed.
[[nodiscard]] inline Cell cellAt(Vec2 place, double side) {
    const auto index = [&](double at) { return static_cast<int>(std::clamp(std::floor(at / side), -1e6, 1e6)); };
    return {index(place.x), index(place.y)};
}

[[nodiscard]] inline Vec2 centreOf(Cell cell, double side) {
    return Vec2{cell.x + 0.5, cell.y + 0.5} * side;
}

} // namespace waymark
