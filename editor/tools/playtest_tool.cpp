#include "editor/tools/playtest_tool.h"

#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/tools/picking.h"

namespace waymark {

QString PlaytestTool::hint() const {
    return tr(
        "Click to buy a tower · click a tower to upgrade it · Space starts and pauses the waves · Esc ends the game");
}

void PlaytestTool::hover(const Pointer &pointer) {
    if (playtest_.stage() != Playtest::Stage::Playing)
        return show({});
    const Vec2 place = bench().snapping.place(level(), pointer);
    const auto tower = towerAt(level(), pointer);
    const Playtest::Offer offer = playtest_.offerAt(bench().towerType, place, tower);
    const QString price = (tower ? tr("Upgrade to %1 for %2") : tr("%1 for %2"))
                              .arg(toQt(offer.type), figureText(offer.cost, 0, tr("gold")));
    show({.tower = tower,
          .ghostTower = tower ? std::nullopt : std::optional(place),
          .tag = offer.refusal.isEmpty() ? price : offer.refusal,
          .tagPlace = place,
          .cursor = offer.refusal.isEmpty() ? Qt::PointingHandCursor : Qt::ForbiddenCursor});
}

void PlaytestTool::press(const Pointer &pointer) {
    const Vec2 place = bench().snapping.place(level(), pointer);
    playtest_.buy(playtest_.offerAt(bench().towerType, place, towerAt(level(), pointer)), place);
}

} // namespace waymark
