#include "core/level/difference.h"
#include <algorithm>

namespace waymark {

namespace {

using Alike = Difference::Alike;

template <class T>
Alike trim(SharedList<T> &a, SharedList<T> &b) {
    const std::size_t most = std::min(a.size(), b.size());
    Alike alike{.front = a.sharesWith(b) ? most : 0};
    while (alike.front < most && a[alike.front] == b[alike.front])
        ++alike.front;
    while (alike.front + alike.back < most && a[a.size() - 1 - alike.back] == b[b.size() - 1 - alike.back])
        ++alike.back;
    for (SharedList<T> *list : {&a, &b})
        if (alike.front + alike.back > 0)
            *list = std::vector(list->begin() + alike.front, list->end() - alike.back);
    return alike;
}

template <class T>
void restore(SharedList<T> &middle, const SharedList<T> &other, Alike alike) {
    if (middle.empty() && alike.front + alike.back == other.size()) {
        middle = other;
    } else if (alike.front + alike.back > 0) {
        std::vector<T> whole;
        whole.reserve(alike.front + middle.size() + alike.back);
        whole.insert(whole.end(), other.begin(), other.begin() + alike.front);
        whole.insert(whole.end(), middle.begin(), middle.end());
        whole.insert(whole.end(), other.end() - alike.back, other.end());
        middle = std::move(whole);
    }
}

} // namespace

Difference::Difference(Level before, Level after)
    : before_(std::move(before)), after_(std::move(after)), routes_(trim(before_.routes, after_.routes)),
      spawns_(trim(before_.spawns, after_.spawns)), towers_(trim(before_.towers, after_.towers)),
      walls_(trim(before_.grid.blocked, after_.grid.blocked)) {
    if (before_.routes.size() == 1 && after_.routes.size() == 1)
        points_ = trim(before_.routes.edit(0).points, after_.routes.edit(0).points);
}

Level Difference::completed(Level part, const Level &other) const {
    if (points_)
        restore(part.routes.edit(0).points, other.routes[routes_.front].points, *points_);
    restore(part.routes, other.routes, routes_);
    restore(part.spawns, other.spawns, spawns_);
    restore(part.towers, other.towers, towers_);
    restore(part.grid.blocked, other.grid.blocked, walls_);
    return part;
}

} // namespace waymark
