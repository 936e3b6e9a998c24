#include "core/level/names.h"
#include "core/level/presets.h"
#include "editor/canvas/items.h"
#include "editor/render/actor_painter.h"
#include "editor/render/colors.h"

namespace waymark {
namespace {

/// Past these, lighting each one would cost the frame.
constexpr std::size_t mostLitRanges = 12;
constexpr std::size_t mostLitRoutes = 30;

void paintRange(QPainter &painter, Vec2 centre, double range) {
    painter.setPen(QPen(colors::faded(Qt::white, 0.9), 1.5 * pixelOf(painter)));
    painter.setBrush(colors::faded(Qt::white, 0.1));
    painter.drawEllipse(toQt(centre), range, range);
}

void paintTowerHighlights(QPainter &painter, const Stage &stage, const Bounds &area) {
    const Level &level = stage.bench.document.level();
    const Indexes &selected = stage.bench.document.selection().towers;
    Indexes lit = selected.size() <= mostLitRanges ? selected : Indexes{};
    if (const auto hovered = stage.tool->overlay().tower; hovered && *hovered < level.towers.size())
        lit.insert(*hovered);
    const Preview &preview = stage.bench.preview;
    for (const std::size_t tower : lit) {
        const Vec2 place = level.towers[tower].position();
        paintRange(painter, place, named(level.towerTypes, level.towers[tower].type).range);
        if (const TowerView view = tower < preview.frame().towers.size() ? preview.frame().towers[tower] : TowerView{};
            view.upgrades > 0)
            paintRange(painter, place, preview.run().level.towerTypes[*view.type].range);
    }

    painter.setPen(QPen(colors::highlight, 2 * pixelOf(painter)));
    painter.setBrush(Qt::NoBrush);
    for (const std::size_t tower : selected)
        if (area.grown(Art::reach).contains(level.towers[tower].position()))
            painter.drawEllipse(toQt(level.towers[tower].position()), 27, 27);
}

void paintGhostTower(QPainter &painter, const Stage &stage, Vec2 place) {
    const auto type = towerTypeNamed(stage.bench.document.level(), stage.bench.towerType);
    if (!type)
        return;
    paintRange(painter, place, type->range);
    const SavedPainter saved(painter);
    painter.setOpacity(0.75);
    painter.translate(toQt(place));
    paintTower(painter, type->look, stage.assets.art);
}

} // namespace

void paintHighlights(QPainter &painter, const Stage &stage, const Bounds &area) {
    const double pixel = pixelOf(painter);
    paintTowerHighlights(painter, stage, area);
    if (const auto place = stage.tool->overlay().ghostTower)
        paintGhostTower(painter, stage, *place);

    const Indexes &routes = stage.bench.document.selection().routes;
    const bool plain = routes.size() > mostLitRoutes || stage.routes.crowded(area);
    if (stage.options.coloring == RouteColoring::Plain) {
        const SavedPainter saved(painter);
        painter.setRenderHint(QPainter::Antialiasing, !plain);
        painter.setPen(QPen(plain ? colors::highlight : colors::faded(Qt::white, 0.85), 0));
        for (const std::size_t route : routes)
            for (const QPolygonF &line : stage.routes.linesOf(route, area, pixel))
                painter.drawPolyline(line);
    }

    const Preview &preview = stage.bench.preview;
    if (const UnitView *unit = preview.followedView()) {
        const double radius =
            std::max(0.85 * extentOf(preview.run().level.unitTypes[unit->type], stage.assets), 9 * pixel);
        painter.setPen(QPen(colors::highlight, 2 * pixel));
        painter.setBrush(colors::faded(colors::highlight, 0.22));
        painter.drawEllipse(toQt(unit->motion.position), radius, radius);
    }
}

void paintActorLayer(QPainter &painter, const Stage &stage, const Bounds &area) {
    const Preview &preview = stage.bench.preview;
    paintActors(painter, stage.bench.document.level(), preview.run(), preview.frame(), stage.assets, area);
}

} // namespace waymark
