#include "editor/tools/tower_tool.h"

#include "core/level/presets.h"
#include "editor/tools/picking.h"

namespace waymark {

QString TowerTool::hint() const {
    return tr("Click to place a tower · drag one to move it · choose its type above · Ctrl inverts snapping");
}

void TowerTool::hover(const Pointer &pointer) {
    if (const auto tower = towerAt(level(), pointer))
        show({.tower = tower, .cursor = Qt::SizeAllCursor});
    else
        show({.ghostTower = bench().snapping.place(level(), pointer), .cursor = Qt::CrossCursor});
}

void TowerTool::press(const Pointer &pointer) {
    moved_ = towerAt(level(), pointer);
    if (moved_)
        document().select({.towers = {*moved_}});
    gesture().begin(moved_ ? tr("Move Tower") : tr("Place Tower"));
    if (!moved_)
        drag(pointer);
}

void TowerTool::drag(const Pointer &pointer) {
    put(bench().snapping.place(level(), pointer));
    show({.cursor = Qt::SizeAllCursor});
}

void TowerTool::put(Vec2 place) {
    gesture().preview([&](Level &level, Selection &selection) {
        if (moved_)
            level.towers.edit(*moved_).moveTo(place);
        else
            selection = {.towers = {addTower(level, bench().towerType, place)}};
    });
}

} // namespace waymark
