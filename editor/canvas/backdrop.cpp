#include "editor/canvas/backdrop.h"

#include "core/level/names.h"
#include "editor/canvas/fire_overlay.h"
#include "editor/canvas/pace_overlay.h"
#include "editor/render/colors.h"
#include "editor/render/scenery.h"

#include <utility>

namespace waymark {

Backdrop::Backdrop(const Workbench &bench, Assets &assets, const ViewOptions &options)
    : document_(bench.document), preview_(bench.preview), siting_(bench.siting), assets_(assets), options_(options) {
    routes_.update(document_.level(), document_.walked());
}

Bounds Backdrop::levelChanged(const Level &before, const Bounds &view) {
    const Level &level = document_.level();
    const RoutePainter::Detail detail = routes_.detailFor(view);
    Bounds changed = routes_.update(level, document_.walked()).grown(RoutePainter::roadReach);
    if (level.size != before.size || level.background != before.background || level.grid != before.grid ||
        level.ground != before.ground || level.towers.size() != before.towers.size() ||
        level.towerTypes != before.towerTypes || detail != routes_.detailFor(view))
        return view;

    const NameIndex types = indexByName(level.towerTypes);
    for (std::size_t i = 0; i < level.towers.size() && !level.towers.sharesWith(before.towers); ++i)
        if (level.towers[i] != before.towers[i])
            for (const Tower *tower : {&level.towers[i], &before.towers[i]})
                changed.add(Bounds::around(tower->position(), tower->position())
                                .grown(level.towerTypes[types.at(tower->type)].range));
    return changed;
}

Bounds Backdrop::followedChanged() {
    const auto unit = preview_.followed();
    const Run &run = preview_.run();
    const bool wanted = unit && (options_.secondTicks || options_.coloring != RouteColoring::Plain);
    const auto before = std::exchange(paced_, wanted ? run.cohorts[run.units[*unit].cohort].journey : nullptr);
    Bounds changed;
    for (const auto &journey : {before, paced_})
        if (journey && before != paced_)
            changed.add(journey->course().track.bounds());
    return changed;
}

void Backdrop::paint(QPainter &painter, const Bounds &view, const Bounds &area) {
    const Level &level = document_.level();
    paintGround(painter, level, assets_, area);
    if (options_.grid)
        paintGrid(painter, level, area);
    if (const HeatMap *heat = siting_.heat())
        paintHeatMap(painter, *heat, level);
    routes_.paint(painter, view, area, [&](std::size_t route) {
        if (options_.fire && !level.towers.empty())
            paintCoverage(painter, document_.walked()[route].route, level, area);
    });
    if (paced_ && paced_->earlier().empty() && !paced_->course().route.hidden) {
        if (options_.coloring != RouteColoring::Plain)
            paintPaceColors(painter, *paced_, options_.coloring, area);
        if (options_.secondTicks)
            paintSecondTicks(painter, *paced_, area);
    }
    if (options_.ranges)
        paintRanges(painter, area);
}

void Backdrop::paintRanges(QPainter &painter, const Bounds &area) const {
    const Level &level = document_.level();
    const NameIndex types = indexByName(level.towerTypes);
    constexpr std::size_t mostDashed = 60;
    const bool few = level.towers.size() <= mostDashed;
    const SavedPainter saved(painter);
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setBrush(Qt::NoBrush);
    for (const Tower &tower : level.towers) {
        const double range = level.towerTypes[types.at(tower.type)].range;
        if (!area.grown(range).contains(tower.position()))
            continue;
        if (few && !level.background.empty()) { // a picture may be as light as the ring
            painter.setPen(QPen(colors::faded(colors::ink, 0.4), 0));
            painter.drawEllipse(toQt(tower.position()), range, range);
        }
        const bool dashed = few && range < 4000 * pixelOf(painter);
        painter.setPen(QPen(colors::faded(Qt::white, few ? 0.5 : 0.25), 0, dashed ? Qt::DashLine : Qt::SolidLine));
        painter.drawEllipse(toQt(tower.position()), range, range);
    }
}

} // namespace waymark
