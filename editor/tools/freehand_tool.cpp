#include "editor/tools/freehand_tool.h"

#include "core/geometry/fitting.h"
#include "core/level/presets.h"
#include "core/level/reshaping.h"
#include "editor/tools/picking.h"

#include <utility>

namespace waymark {

QString FreehandTool::hint() const {
    return tr("Drag to draw a route in one stroke · end where you began to close it · Esc cancels");
}

bool FreehandTool::closes(const Pointer &pointer) const {
    const auto away = [&](Vec2 place) { return distance(place, stroke_.front()) / pointer.pixel; };
    return away(pointer.at) <= 1.5 * pointReach &&
           std::ranges::any_of(stroke_, [&](Vec2 place) { return away(place) > 4 * pointReach; });
}

void FreehandTool::hover(const Pointer & /*pointer*/) {
    show({.cursor = Qt::CrossCursor});
}

void FreehandTool::press(const Pointer &pointer) {
    stroke_ = {pointer.at};
}

void FreehandTool::drag(const Pointer &pointer) {
    if (stroke_.empty())
        return;
    stroke_.push_back(pointer.at);
    show({.line = stroke_,
          .ring = closes(pointer) ? std::optional(stroke_.front()) : std::nullopt,
          .cursor = Qt::CrossCursor});
}

void FreehandTool::release(const Pointer &pointer) {
    constexpr double shakeAllowed = 4; // screen pixels
    const bool closed = stroke_.size() > 1 && closes(pointer);
    if (closed)
        stroke_.back() = stroke_.front();
    std::vector<Waypoint> points = waypointsOf(fitStroke(stroke_, shakeAllowed * pointer.pixel));
    stroke_.clear();
    hover(pointer);
    if (points.empty())
        return;
    if (closed) {
        points.front().in = points.back().in;
        points.pop_back();
    }
    document().edit(tr("Draw Route"), [&](Level &level, Selection &selection) {
        selection = {.routes = {addRoute(level, {.points = points, .closed = closed})}};
    });
    bench().preview.replayFrom(0);
}

bool FreehandTool::cancel() {
    Tool::cancel();
    return !std::exchange(stroke_, {}).empty();
}

} // namespace waymark
