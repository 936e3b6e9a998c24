#pragma once

#include "editor/tools/tool.h"

namespace waymark {

/// Places towers of the workbench's type, and moves those that are there.
class TowerTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void setInUse(bool inUse) override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;

private:
    [[nodiscard]] QString promiseAt(Vec2 place) const;
    void put(Vec2 place);

    std::optional<std::size_t> moved_;
};

} // namespace waymark
