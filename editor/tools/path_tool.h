#pragma once

#include "editor/tools/tool.h"

namespace waymark {

/// Draws a route point by point, or continues one from either end. The whole drawing is one undo step.
class PathTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    bool finish() override;
    bool takeBack() override;

private:
    [[nodiscard]] std::optional<PointRef> openEndAt(const Pointer &pointer) const;
    [[nodiscard]] bool closesAt(const Pointer &pointer) const;
    [[nodiscard]] Vec2 nextPlace(const Pointer &pointer) const;
    void begin(const Pointer &pointer);
    void preview();

    /// The route so far, turned so that it grows at its back.
    Route drawn_;
    std::optional<std::size_t> continued_;
    bool reversed_ = false;
    std::size_t pointsBefore_ = 0;
    bool shapingPoint_ = false;
};

} // namespace waymark
