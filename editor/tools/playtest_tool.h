#pragma once

#include "editor/document/playtest.h"
#include "editor/tools/tool.h"

namespace waymark {

/// The player's hand: buys a tower on open ground, and upgrades one that is clicked.
class PlaytestTool : public Tool {
public:
    PlaytestTool(Workbench &bench, Playtest &playtest) : Tool(bench), playtest_(playtest) {}

    [[nodiscard]] QString hint() const override;
    void hover(const Pointer &pointer) override;
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer & /*pointer*/) override {} // or it would upgrade what its first click bought

private:
    Playtest &playtest_;
};

} // namespace waymark
