#include "core/navigation/navigator.h"

namespace waymark {

double Way::length() const {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        sum += distance(points[i - 1], points[i]);
    return sum;
}

Navigator::Navigator(Terrain terrain, double radius)
    : terrain_(std::move(terrain)), radius_(radius), room_(terrain_.standingRoom(radius)), regions_(room_),
      search_(room_) {}

Way Navigator::find(Vec2 from, Vec2 to, bool smooth) {
    if (!terrain_.fits(from, radius_))
        return {WayStatus::Blocked, {from}};
    const bool goalFits = terrain_.fits(to, radius_);
    const std::optional<Cell> start = gateOf(from, std::nullopt);
    const bool sameCell = terrain_.cellOf(from) == terrain_.cellOf(to);
    if (goalFits && (sameCell ? terrain_.clear(from, to, radius_) : (smooth || !start) && clear(from, to)))
        return {WayStatus::Found, tightened({from, to}, false)};
    if (!start)
        return {WayStatus::Partial, {from}};

    const std::uint32_t region = regions_.of(*start).value_or(0);
    const std::optional<Cell> goal = goalFits ? gateOf(to, region) : std::nullopt;
    std::vector<Cell> cells;
    for (const Cell end : goal ? std::vector{*goal} : regions_.nearestTo(to / terrain_.cellSide(), region))
        if (std::vector<Cell> way = search_.find(*start, end); cells.empty() || lengthOf(way) < lengthOf(cells) - 1e-9)
            cells = std::move(way);

    std::vector<Vec2> points(cells.size());
    std::ranges::transform(cells, points.rbegin(), [&](Cell cell) { return centreOf(cell, terrain_.cellSide()); });
    joinOn(points, from);
    std::ranges::reverse(points);
    if (goal)
        joinOn(points, to);
    return {goal ? WayStatus::Found : WayStatus::Partial, tightened(points, smooth)};
}

std::optional<Vec2> Navigator::roomNear(Vec2 place) const {
    std::optional<Vec2> nearest;
    for (int y = 0; y < room_.rows(); ++y)
        for (int x = 0; x < room_.columns(); ++x)
            if (const Vec2 centre = centreOf({x, y}, terrain_.cellSide());
                !room_.blocked({x, y}) && (!nearest || distance(centre, place) < distance(*nearest, place)))
                nearest = centre;
    return nearest;
}

std::optional<Cell> Navigator::gateOf(Vec2 place, std::optional<std::uint32_t> region) const {
    const double side = terrain_.cellSide();
    const auto open = [&](Cell cell) { return !room_.blocked(cell) && (!region || regions_.of(cell) == region); };
    const Cell own = terrain_.cellOf(place);
    if (open(own) && terrain_.clear(place, centreOf(own, side), radius_))
        return own;
    // A body wider than a cell may fit where the centre of its cell has no room.
    std::optional<Cell> nearest;
    for (int y = own.y - 1; y <= own.y + 1; ++y)
        for (int x = own.x - 1; x <= own.x + 1; ++x)
            if (const Vec2 centre = centreOf({x, y}, side);
                open({x, y}) && clear(place, centre) &&
                (!nearest || distance(centre, place) < distance(centreOf(*nearest, side), place)))
                nearest = Cell{x, y};
    return nearest;
}

/// Even a body of no radius keeps a hair from walls, or it would slip between two that meet at a corner.
bool Navigator::clear(Vec2 from, Vec2 to) const {
    return terrain_.clear(from, to, std::max(radius_, terrain_.cellSide() * 1e-4));
}

/// Adds an exact end to a way that ends at a cell's centre, passing that centre by where it can.
void Navigator::joinOn(std::vector<Vec2> &points, Vec2 end) const {
    if (points.size() > 1 && points.back() != end) {
        const Vec2 back = points.end()[-2] - points.back();
        const double cells = std::max(std::abs(back.x), std::abs(back.y)) / terrain_.cellSide();
        if (const Vec2 previous = cells < 1.5 ? points.end()[-2] : points.back() + back / cells; clear(previous, end))
            points.back() = previous;
    }
    points.push_back(end);
}

/// Without points that are repeated or in line, and if `smooth` without any that the body can cut across.
std::vector<Vec2> Navigator::tightened(const std::vector<Vec2> &points, bool smooth) const {
    std::vector<Vec2> kept{points.front()};
    const auto needless = [&](Vec2 next) {
        const Vec2 before = kept.end()[-2];
        const Vec2 in = kept.back() - before;
        const Vec2 out = next - kept.back();
        return (dot(in, out) >= 0 && std::abs(cross(in, out)) <= 1e-12 * dot(in, out)) ||
               (smooth && clear(before, next));
    };
    for (const Vec2 next : points) {
        while (kept.size() > 1 && needless(next))
            kept.pop_back();
        if (next != kept.back())
            kept.push_back(next);
    }
    return kept;
}

} // namespace waymark
