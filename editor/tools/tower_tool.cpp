#include "editor/tools/tower_tool.h"

#include "core/level/presets.h"
#include "editor/document/readouts.h"
#include "editor/tools/picking.h"

namespace waymark {

QString TowerTool::hint() const {
    return tr("Click to place a tower · drag one to move it · choose its type above · Ctrl inverts snapping");
}

void TowerTool::setInUse(bool inUse) {
    bench().siting.setType(inUse ? std::optional(bench().towerType) : std::nullopt);
}

void TowerTool::hover(const Pointer &pointer) {
    if (const auto tower = towerAt(level(), pointer))
        return show({.tower = tower, .cursor = Qt::SizeAllCursor});
    const Vec2 place = bench().snapping.place(level(), pointer);
    show({.ghostTower = place, .tag = promiseAt(place), .tagPlace = place, .cursor = Qt::CrossCursor});
}

QString TowerTool::promiseAt(Vec2 place) const {
    Siting &siting = bench().siting;
    siting.setType(bench().towerType);
    QStringList parts;
    if (const auto leaks = siting.forecastAt(place); leaks && leaks->outOf > 0)
        parts << tr("%1 of %2 would leak").arg(leaks->leaked).arg(leaks->outOf);
    if (const HeatMap *heat = siting.heat(); heat != nullptr && heat->most > 0)
        parts << tr("%1 of fire").arg(figureText(heat->at(place), 1, "s"));
    return parts.join(" · ");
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
