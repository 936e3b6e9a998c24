#include "editor/tools/picking.h"

#include "core/level/names.h"
#include "core/level/route_shape.h"

namespace waymark {
namespace {

constexpr double lineReach = 6;
constexpr double towerRadius = 19;

/// Keeps the nearest of the things offered that are within reach. Of equals it keeps the last, which is drawn on top.
template <class T>
struct Nearest {
    double gap = 0;
    std::optional<T> found;

    void offer(const T &thing, double itsGap) {
        if (itsGap <= gap) {
            gap = itsGap;
            found = thing;
        }
    }
};

} // namespace

std::optional<PointRef> pointAt(const Level &level, const Pointer &pointer,
                                const std::function<bool(PointRef)> &wanted) {
    Nearest<PointRef> nearest{pointReach * pointer.pixel};
    for (std::size_t route = 0; route < level.routes.size(); ++route) {
        const std::vector<Waypoint> &points = level.routes[route].points.items();
        for (std::size_t point = 0; point < points.size() && !level.routes[route].hidden; ++point)
            if (const double gap = distance(points[point].position(), pointer.at);
                gap <= nearest.gap && wanted({route, point}))
                nearest.offer({route, point}, gap);
    }
    return nearest.found;
}

std::optional<HandleHit> handleAt(const Level &level, const Selection &selection, const Pointer &pointer) {
    Nearest<HandleHit> nearest{pointReach * pointer.pixel};
    for (const std::size_t route : selection.touchedRoutes()) {
        const std::vector<Waypoint> &points = level.routes[route].points.items();
        for (std::size_t point = 0; point < points.size() && pickable(level.routes[route]); ++point) {
            const Waypoint &owner = points[point];
            for (const auto handle : {&Waypoint::in, &Waypoint::out})
                if (const double gap = distance(owner.position() + owner.*handle, pointer.at);
                    gap < distance(owner.position(), pointer.at))
                    nearest.offer({{route, point}, handle}, gap);
        }
    }
    return nearest.found;
}

std::optional<LegHit> legAt(std::span<const WalkedRoute> routes, const Pointer &pointer) {
    Nearest<LegHit> nearest{lineReach * pointer.pixel};
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const Route &route = routes[index].route;
        for (std::size_t leg = 0; pickable(route) && leg < legCount(route); ++leg) {
            if (const Cubic curve = legOf(route, leg); curve.bounds().grown(nearest.gap).contains(pointer.at)) {
                const double t = curve.nearest(pointer.at);
                nearest.offer({{index, routes[index].drawnLegOf(leg)}, t, curve.at(t)},
                              distance(curve.at(t), pointer.at));
            }
        }
    }
    return nearest.found;
}

std::optional<std::size_t> towerAt(const Level &level, const Pointer &pointer) {
    Nearest<std::size_t> nearest{std::max(towerRadius, pointReach * pointer.pixel)};
    for (std::size_t tower = 0; tower < level.towers.size(); ++tower)
        nearest.offer(tower, distance(level.towers[tower].position(), pointer.at));
    return nearest.found;
}

std::optional<std::size_t> ringAt(const Level &level, const Pointer &pointer) {
    const NameIndex types = indexByName(level.towerTypes);
    Nearest<std::size_t> nearest{lineReach * pointer.pixel};
    for (std::size_t index = 0; index < level.towers.size(); ++index) {
        const Tower &tower = level.towers[index];
        nearest.offer(index,
                      std::abs(distance(tower.position(), pointer.at) - level.towerTypes[types.at(tower.type)].range));
    }
    return nearest.found;
}

std::optional<UnitId> unitAt(const Run &run, const Frame &frame, const Pointer &pointer) {
    Nearest<UnitId> nearest{lineReach * pointer.pixel};
    for (const UnitView &unit : frame.units)
        nearest.offer(unit.id, distance(unit.motion.position, pointer.at) - run.level.unitTypes[unit.type].radius);
    return nearest.found;
}

} // namespace waymark
