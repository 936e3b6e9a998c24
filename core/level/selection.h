#pragma once

#include "core/geometry/bounds.h"
#include "core/level/level.h"

#include <set>

namespace waymark {

struct PointRef {
    std::size_t route = 0;
    std::size_t point = 0;

    auto operator<=>(const PointRef &) const = default;
};

using Indexes = std::set<std::size_t>;

/// Parts of one level, by index. An edit that moves indexes gives a new selection with its new level.
struct Selection {
    std::set<PointRef> points;
    Indexes routes; ///< Taken whole. Their points are not also in `points`.
    Indexes towers;
    Indexes spawns;
    Indexes unitTypes;
    Indexes towerTypes;

    [[nodiscard]] bool empty() const { return *this == Selection{}; }
    [[nodiscard]] bool holds(PointRef point) const { return routes.contains(point.route) || points.contains(point); }
    /// The routes that are selected in whole or in part.
    [[nodiscard]] Indexes touchedRoutes() const;
    void add(const Selection &other);

    bool operator==(const Selection &) const = default;
};

/// The selected points of one route, in order.
[[nodiscard]] std::vector<std::size_t> selectedPoints(const Level &level, const Selection &selection,
                                                      std::size_t route);
/// The box round the selected points and towers.
[[nodiscard]] Bounds boundsOf(const Level &level, const Selection &selection);
/// The towers, and the points of routes that are neither hidden nor locked, that lie in `box`.
[[nodiscard]] Selection selectionIn(const Level &level, const Bounds &box);

[[nodiscard]] inline bool pickable(const Route &route) {
    return !route.hidden && !route.locked;
}

} // namespace waymark
