#pragma once

#include "editor/tools/picking.h"
#include "editor/tools/tool.h"

namespace waymark {

/// Selects, and moves points, handles, routes, towers and range rings.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    void pointOut(const Pointer &pointer) override;
    bool cancel() override;

private:
    /// What is under the pointer. Small things come before those that they lie on.
    struct Target {
        enum class Kind : std::uint8_t { Nothing, Handle, Point, Tower, Unit, Leg, Ring };

        Kind kind = Kind::Nothing;
        Selection selection;
        Vec2 place;
        HandleHit handle;
        std::size_t index = 0; ///< Of the tower or the unit.
    };

    [[nodiscard]] Target targetAt(const Pointer &pointer) const;
    void take(const Target &target, bool toggles);
    void dragHandle(const Pointer &pointer);
    void dragRing(const Pointer &pointer);
    void dragSelection(const Pointer &pointer);
    void dragBox(const Pointer &pointer);

    std::optional<Target> held_;
    Vec2 pressedAt_;
    Selection selectionAtPress_;
    bool dragged_ = false;
};

} // namespace waymark
