#pragma once

#include "core/navigation/jump_search.h"
#include "core/navigation/regions.h"
#include "core/navigation/terrain.h"

#include <string_view>

namespace waymark {

/// From best to worst.
enum class WayStatus : std::uint8_t {
    Found,
    Partial, ///< The goal cannot be reached, so the way ends at the cell nearest to it.
    Blocked  ///< The body does not fit where it starts.
};

[[nodiscard]] constexpr std::string_view nameOf(WayStatus status) {
    return std::array<std::string_view, 3>{"found", "partial", "blocked"}[static_cast<std::size_t>(status)];
}

struct Way {
    WayStatus status = WayStatus::Blocked;
    std::vector<Vec2> points; ///< The exact start, then each turn and the end.

    [[nodiscard]] double length() const;
};

/// Finds ways over one terrain for bodies of one radius. Make it once and ask it often.
class Navigator {
public:
    Navigator(Terrain terrain, double radius);

    /// A shortest way through cell centres. A smooth one then cuts across at any angle wherever the body can.
    [[nodiscard]] Way find(Vec2 from, Vec2 to, bool smooth = false);
    /// The centre nearest to `place` at which the body fits, if there is any.
    [[nodiscard]] std::optional<Vec2> roomNear(Vec2 place) const;

private:
    /// The cell by which a body at `place` gets onto the grid.
    [[nodiscard]] std::optional<Cell> gateOf(Vec2 place, std::optional<std::uint32_t> region) const;
    [[nodiscard]] bool clear(Vec2 from, Vec2 to) const;
    void joinOn(std::vector<Vec2> &points, Vec2 end) const;
    [[nodiscard]] std::vector<Vec2> tightened(const std::vector<Vec2> &points, bool smooth) const;

    Terrain terrain_;
    double radius_;
    CellMap room_;
    Regions regions_;
    JumpSearch search_;
};

} // namespace waymark
