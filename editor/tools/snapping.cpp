#include "editor/tools/snapping.h"

#include "core/level/edits.h"
#include "editor/tools/picking.h"

namespace waymark {
namespace {

Vec2 roundedTo(Vec2 place, double step) {
    return Vec2{std::round(place.x / step), std::round(place.y / step)} * step;
}

Vec2 onGrid(const Snapping &snapping, Vec2 place, double cell) {
    const Vec2 half{cell / 2, cell / 2};
    const Vec2 corner = roundedTo(place, cell);
    const Vec2 centre = roundedTo(place - half, cell) + half;
    const bool centreWins =
        snapping.toCellCentres && (!snapping.toGrid || distance(place, centre) < distance(place, corner));
    return tidied(centreWins ? centre : corner);
}

} // namespace

Vec2 roundedForZoom(Vec2 place, double pixel) {
    return tidied(roundedTo(place, pixel < 0.3 ? 0.1 : 1));
}

Vec2 Snapping::place(const Level &level, const Pointer &pointer, const Selection &moving,
                     std::optional<Vec2> origin) const {
    const bool snaps = enabled != pointer.holds(Qt::ControlModifier);
    const bool snapsToCells = snaps && (toGrid || toCellCentres);
    if (origin && pointer.holds(Qt::ShiftModifier)) {
        const Vec2 heading = headingOf(directionOf(pointer.at - *origin));
        const Vec2 step{std::round(heading.x), std::round(heading.y)};
        const Vec2 way = step * (dot(pointer.at - *origin, step) / dot(step, step));
        return tidied(*origin + (snapsToCells ? roundedTo(way, level.grid.cell) : roundedForZoom(way, pointer.pixel)));
    }
    if (snaps && toPoints)
        if (const auto near = pointAt(level, pointer, [&](PointRef point) { return !moving.holds(point); }))
            return level.routes[near->route].points[near->point].position();
    return snapsToCells ? onGrid(*this, pointer.at, level.grid.cell) : roundedForZoom(pointer.at, pointer.pixel);
}

} // namespace waymark
