#pragma once

#include "editor/document/orders.h"
#include "editor/tools/tool.h"

namespace waymark {

/// Click to move: sends the followed character to the pointer, and steers it while the button is held.
class GoTool : public Tool {
public:
    GoTool(Workbench &bench, Orders &orders) : Tool(bench), orders_(orders) {}

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] bool followsTime() const override { return true; }
    void setInUse(bool inUse) override { orders_.setActive(inUse); }
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void leave() override;

private:
    void send(Vec2 goal);

    Orders &orders_;
    Vec2 goal_;
    double sentAt_ = 0;
};

} // namespace waymark
