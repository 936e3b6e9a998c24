#pragma once

#include "core/geometry/bounds.h"
#include "core/level/level.h"

#include <algorithm>
#include <set>
#include <span>

namespace waymark {

struct PointRef {
    std::size_t route = 0;
    std::size_t point = 0;

    auto operator<=>(const PointRef &) const = default;
};

/// A sorted set that is free to copy, as every step of a drag copies the selection, and it may hold a million points.
class PointSet {
public:
    PointSet() = default;
    PointSet(std::initializer_list<PointRef> points) : PointSet(std::vector(points)) {}
    explicit PointSet(std::vector<PointRef> points);

    [[nodiscard]] auto begin() const { return sorted_.begin(); }
    [[nodiscard]] auto end() const { return sorted_.end(); }
    [[nodiscard]] std::size_t size() const { return sorted_.size(); }
    [[nodiscard]] bool empty() const { return sorted_.empty(); }
    [[nodiscard]] bool contains(PointRef point) const { return std::ranges::binary_search(sorted_, point); }
    [[nodiscard]] std::span<const PointRef> ofRoute(std::size_t route) const {
        return std::ranges::equal_range(sorted_, route, {}, &PointRef::route);
    }
    void insert(PointRef point);
    bool operator==(const PointSet &) const = default;

private:
    SharedList<PointRef> sorted_;
};

using Indexes = std::set<std::size_t>;

/// Parts of one level, by index. An edit that moves indexes gives a new selection with its new level.
struct Selection {
    PointSet points;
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
    /// Of a route that is taken whole, the points that are not removed stay.
    void remove(const Level &level, const Selection &part);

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
