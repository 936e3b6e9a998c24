#pragma once

#include "editor/tools/tool.h"

namespace waymark {

/// Turns one stroke of the hand into a route of a few editable points.
class FreehandTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;

private:
    [[nodiscard]] bool closes(const Pointer &pointer) const;

    std::vector<Vec2> stroke_;
};

} // namespace waymark
