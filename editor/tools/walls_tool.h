#pragma once

#include "core/level/walls.h"
#include "core/navigation/cell_map.h"
#include "editor/tools/tool.h"

namespace waymark {

/// Paints and erases walls on the grid. A stroke is one undo step.
class WallsTool : public Tool {
public:
    enum class Mode : std::uint8_t { Brush, Line, Rectangle, Room, Erase };

    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;

    Mode mode = Mode::Brush;

private:
    Cell first_;
    Cell last_;
    bool erases_ = false;
    std::vector<CellBlock> stroke_;
};

} // namespace waymark
