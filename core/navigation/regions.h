#pragma once

#include "core/navigation/cell_map.h"

#include <optional>

namespace waymark {

/// The parts of a map that are cut off from each other, so that no search has to flood one to learn that it must fail.
class Regions {
public:
    explicit Regions(const CellMap &map);

    /// The same number for any two cells with a way between them. None for a blocked cell.
    [[nodiscard]] std::optional<std::uint32_t> of(Cell cell) const;
    /// The cells of a region whose centres are nearest to `goal`, which is in cells. Several if they tie.
    [[nodiscard]] std::vector<Cell> nearestTo(Vec2 goal, std::uint32_t region) const;

private:
    /// Free cells side by side in a row.
    struct Strip {
        int begin = 0;
        int end = 0;
        std::uint32_t region = 0;
    };

    std::uint32_t root(std::uint32_t strip);

    std::vector<Strip> strips_;
    std::vector<std::uint32_t> rowStarts_{0};
};

} // namespace waymark
