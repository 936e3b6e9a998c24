#include "editor/tools/path_tool.h"

#include "core/level/edits.h"
#include "core/level/point_edits.h"
#include "core/level/presets.h"
#include "editor/document/readouts.h"
#include "editor/tools/picking.h"

namespace waymark {

QString PathTool::hint() const {
    return gesture().active()
               ? tr("Click for a corner, drag for a curve · Enter or right-click finishes · first point closes · "
                    "Backspace takes back · Shift keeps to 8 directions")
               : tr("Click to start a route, or click the end of one to continue it · Ctrl inverts snapping");
}

std::optional<PointRef> PathTool::openEndAt(const Pointer &pointer) const {
    return pointAt(level(), pointer, [&](PointRef at) {
        const Route &route = level().routes[at.route];
        return pickable(route) && !route.closed && (at.point == 0 || at.point + 1 == route.points.size());
    });
}

bool PathTool::closesAt(const Pointer &pointer) const {
    return drawn_.points.size() > 1 &&
           distance(drawn_.points.front().position(), pointer.at) <= pointReach * pointer.pixel;
}

Vec2 PathTool::nextPlace(const Pointer &pointer) const {
    return closesAt(pointer) ? drawn_.points.front().position()
                             : bench().snapping.place(level(), pointer, {}, drawn_.points.back().position());
}

void PathTool::hover(const Pointer &pointer) {
    Overlay overlay{.cursor = Qt::CrossCursor};
    if (gesture().active()) {
        const Waypoint &last = drawn_.points.back();
        const Vec2 next = nextPlace(pointer);
        overlay.line = {last.position()};
        Cubic{last.position(), last.out, {}, next}.flatten(pointer.pixel / 4, overlay.line);
        overlay.ring = overlay.tagPlace = next;
        if (next != last.position())
            overlay.tag = closesAt(pointer) ? tr("Close")
                                            : figureText(distance(last.position(), next), 0, "px") + "   " +
                                                  directionText(directionOf(next - last.position()));
    } else if (const auto end = openEndAt(pointer)) {
        overlay.ring = overlay.tagPlace = level().routes[end->route].points[end->point].position();
        overlay.tag = tr("Continue");
    } else {
        overlay.ring = bench().snapping.place(level(), pointer);
    }
    show(std::move(overlay));
}

void PathTool::press(const Pointer &pointer) {
    shapingPoint_ = false;
    if (!gesture().active()) {
        begin(pointer);
    } else if (closesAt(pointer)) {
        drawn_.closed = true;
        preview();
        finish();
    } else if (const Vec2 place = nextPlace(pointer); place != drawn_.points.back().position()) {
        drawn_.points.edit().push_back({.x = place.x, .y = place.y});
        shapingPoint_ = true;
        preview();
    }
}

void PathTool::begin(const Pointer &pointer) {
    const auto end = openEndAt(pointer);
    continued_ = end ? std::optional(end->route) : std::nullopt;
    drawn_ = end ? level().routes[end->route] : Route{};
    pointsBefore_ = drawn_.points.size();
    reversed_ = end && end->point + 1 < pointsBefore_;
    if (reversed_)
        reverse(drawn_);
    if (!end) {
        drawn_.points.edit().emplace_back().moveTo(bench().snapping.place(level(), pointer));
        shapingPoint_ = true;
    }
    gesture().begin(end ? tr("Continue Route") : tr("Draw Route"));
    preview();
}

void PathTool::drag(const Pointer &pointer) {
    if (!shapingPoint_ || !gesture().active())
        return;
    Waypoint &point = drawn_.points.edit().back();
    point.out = tidied(Snapping{.toGrid = false, .toPoints = false}.place(level(), pointer, {}, point.position()) -
                       point.position());
    point.in = -point.out;
    preview();
    show({.cursor = Qt::CrossCursor});
}

void PathTool::release(const Pointer &pointer) {
    hover(pointer);
}

void PathTool::doubleClick(const Pointer &pointer) {
    // Its first click has begun a route. On a leg, a point was meant instead.
    const bool justBegun = gesture().active() && !continued_ && drawn_.points.size() == 1;
    if (const auto leg = justBegun ? legAt(document().walked(), pointer) : std::nullopt) {
        cancel();
        insertPointAt(*leg);
    }
    finish();
}

bool PathTool::finish() {
    if (!Tool::finish())
        return false;
    if (!continued_)
        bench().preview.replayFrom(0);
    return true;
}

bool PathTool::takeBack() {
    if (!gesture().active() || drawn_.points.size() <= std::max<std::size_t>(1, pointsBefore_))
        return cancel();
    drawn_.points.edit().pop_back();
    shapingPoint_ = false;
    preview();
    return true;
}

void PathTool::preview() {
    gesture().preview([&](Level &level, Selection &selection) {
        Route route = drawn_;
        route.closed = false;
        if (reversed_)
            reverse(route);
        if (continued_)
            level.routes.edit(*continued_) = route;
        const std::size_t index = continued_ ? *continued_ : addRoute(level, route);
        if (drawn_.closed)
            setClosed(level, index, true);
        selection = {.routes = {index}};
    });
}

} // namespace waymark
