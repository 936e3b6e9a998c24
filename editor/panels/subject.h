#pragma once

#include "core/level/selection.h"

namespace waymark {

/// What the inspector shows: the selection, the routes of its points, and the types behind it.
[[nodiscard]] Selection subjectOf(const Level &level, Selection subject);

template <class T>
const T &itemOf(const SharedList<T> &list, std::size_t index) {
    return list[index];
}
template <class T>
T &itemOf(SharedList<T> &list, std::size_t index) {
    return list.edit(index);
}

/// Visits each T in `subject`: to read it if `level` is const, and else to change it.
template <class T, class AnyLevel, class Visit>
void forEach(AnyLevel &level, const Selection &subject, Visit visit) {
    const auto each = [&](auto &list, const Indexes &indexes) {
        if constexpr (std::is_same_v<typename std::remove_cvref_t<decltype(list)>::value_type, T>)
            for (const std::size_t index : indexes)
                visit(itemOf(list, index));
    };
    each(level.routes, subject.routes);
    each(level.spawns, subject.spawns);
    each(level.towers, subject.towers);
    each(level.unitTypes, subject.unitTypes);
    each(level.towerTypes, subject.towerTypes);
    if constexpr (std::is_same_v<T, Waypoint>)
        for (const PointRef point : subject.points)
            visit(itemOf(itemOf(level.routes, point.route).points, point.point));
    if constexpr (std::is_same_v<T, Level>)
        if (subject.empty())
            visit(level);
    if constexpr (std::is_same_v<T, Grid>)
        if (subject.empty())
            visit(level.grid);
}

template <class T>
int countOf(const Level &level, const Selection &subject) {
    if constexpr (std::is_same_v<T, Waypoint>)
        return static_cast<int>(subject.points.size());
    int count = 0;
    forEach<T>(level, subject, [&](const T &) { ++count; });
    return count;
}

} // namespace waymark
