#pragma once

#include "editor/tools/tool.h"

namespace waymark {

/// Gives the distance and direction code between two places, and the followed unit's time to walk it.
class MeasureTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void leave() override {}
    bool cancel() override;

private:
    std::optional<Vec2> from_;
};

} // namespace waymark
