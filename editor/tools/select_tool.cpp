#include "editor/tools/select_tool.h"

#include "core/level/edits.h"
#include "core/level/names.h"
#include "core/level/point_edits.h"
#include "editor/document/readouts.h"

#include <utility>

namespace waymark {
namespace {

bool contains(const Selection &whole, const Selection &part) {
    Selection both = whole;
    both.add(part);
    return both == whole;
}

} // namespace

QString SelectTool::hint() const {
    return tr("Drag to move or box-select · Shift adds · double-click a leg to insert · C changes a point · "
              "drag a ring for range · Ctrl inverts snapping");
}

SelectTool::Target SelectTool::targetAt(const Pointer &pointer) const {
    using enum Target::Kind;
    const auto waypoint = [&](PointRef at) -> const Waypoint & { return level().routes[at.route].points[at.point]; };
    const auto spawnOf = [&](UnitId unit) {
        const std::size_t spawn = bench().preview.run().units[unit].spawn;
        return spawn < level().spawns.size() ? Selection{.spawns = {spawn}} : Selection{}; // the run may be outdated
    };
    if (const auto hit = handleAt(level(), document().selection(), pointer))
        return {Handle,
                {.points = {hit->point}},
                waypoint(hit->point).position() + waypoint(hit->point).*hit->handle,
                *hit};
    if (const auto point = pointAt(level(), pointer, [&](PointRef at) { return pickable(level().routes[at.route]); }))
        return {Point, {.points = {*point}}, waypoint(*point).position()};
    if (const auto tower = towerAt(level(), pointer))
        return {Tower, {.towers = {*tower}}, level().towers[*tower].position(), {}, *tower};
    if (const auto unit = unitAt(bench().preview.run(), bench().preview.frame(), pointer))
        return {.kind = Unit, .selection = spawnOf(*unit), .index = *unit};
    if (const auto leg = legAt(document().walked(), pointer))
        return {Leg, {.routes = {leg->start.route}}, waypoint(leg->start).position()};
    if (const auto tower = ringAt(level(), pointer))
        return {Ring, {.towers = {*tower}}, level().towers[*tower].position(), {}, *tower};
    return {};
}

void SelectTool::hover(const Pointer &pointer) {
    using enum Target::Kind;
    switch (const Target target = targetAt(pointer); target.kind) {
    case Handle:
    case Point:
        return show({.ring = target.place, .cursor = Qt::SizeAllCursor});
    case Tower:
        return show({.tower = target.index, .cursor = Qt::SizeAllCursor});
    case Ring: {
        const Vec2 out = pointer.at - target.place;
        return show({.tower = target.index,
                     .cursor = std::abs(out.x) > std::abs(out.y) ? Qt::SizeHorCursor : Qt::SizeVerCursor});
    }
    case Unit:
        return show({.cursor = Qt::PointingHandCursor});
    case Leg:
        return show({.plus = legAt(document().walked(), pointer).value_or(LegHit{}).place});
    case Nothing:
        return show({});
    }
}

void SelectTool::press(const Pointer &pointer) {
    const Target target = targetAt(pointer);
    const bool toggles = pointer.holds(Qt::ShiftModifier);
    pressedAt_ = pointer.at;
    dragged_ = false;
    held_ = target;
    if (target.kind != Target::Kind::Nothing)
        take(target, toggles);
    else if (!toggles)
        document().select({});
    if (target.kind == Target::Kind::Unit)
        bench().preview.follow(static_cast<UnitId>(target.index));
    selectionAtPress_ = document().selection();
}

void SelectTool::take(const Target &target, bool toggles) {
    Selection selection = document().selection();
    const bool selected = contains(selection, target.selection);
    // In a route that is selected by itself, a point is meant to move alone.
    const bool loneRoute =
        target.kind == Target::Kind::Point && selection == Selection{.routes = target.selection.touchedRoutes()};
    if (toggles && selected) {
        selection.remove(level(), target.selection);
        held_.reset();
    } else if (toggles) {
        selection.add(target.selection);
    } else if (!selected || loneRoute) {
        selection = target.selection;
    }
    document().select(std::move(selection));
}

void SelectTool::drag(const Pointer &pointer) {
    using enum Target::Kind;
    if (!held_ || held_->kind == Unit)
        return;
    const Target::Kind kind = held_->kind;
    if (!std::exchange(dragged_, true) && kind != Nothing)
        gesture().begin(kind == Handle ? tr("Move Handle") : (kind == Ring ? tr("Change Range") : tr("Move")));
    if (kind == Nothing)
        dragBox(pointer);
    else if (!gesture().active())
        held_.reset();
    else if (kind == Handle)
        dragHandle(pointer);
    else if (kind == Ring)
        dragRing(pointer);
    else
        dragSelection(pointer);
}

void SelectTool::dragHandle(const Pointer &pointer) {
    const HandleHit hit = held_.value_or(Target{}).handle;
    gesture().preview([&](Level &level, Selection &) {
        Waypoint &point = level.routes.edit(hit.point.route).points.edit(hit.point.point);
        Vec2 &other = hit.handle == &Waypoint::in ? point.out : point.in;
        const Vec2 old = point.*hit.handle;
        const Vec2 offset = tidied(bench().snapping.place(level, pointer, {.points = {hit.point}}, point.position()) -
                                   point.position());
        point.*hit.handle = offset;
        // The other handle turns by as much, so a smooth point stays smooth and a kink keeps its angle.
        if (const Vec2 turn = normalized({dot(old, offset), cross(old, offset)}, {1, 0});
            !pointer.holds(Qt::AltModifier))
            other = tidied(rotated(other, turn));
    });
    show({.cursor = Qt::SizeAllCursor});
}

void SelectTool::dragRing(const Pointer &pointer) {
    const Target target = held_.value_or(Target{});
    const double step = bench().snapping.enabled != pointer.holds(Qt::ControlModifier) ? level().grid.cell / 2 : 1;
    const double range = std::max(1.0, std::round(distance(pointer.at, target.place) / step)) * step;
    gesture().preview([&](Level &level, Selection &) {
        if (const auto type = indexOf(level.towerTypes, level.towers[target.index].type))
            level.towerTypes.edit(*type).range = range;
    });
    show(
        {.tower = target.index, .tag = figureText(range, 0, "px"), .tagPlace = pointer.at, .cursor = overlay().cursor});
}

void SelectTool::dragSelection(const Pointer &pointer) {
    const Vec2 grabbed = held_.value_or(Target{}).place;
    Pointer carried = pointer;
    carried.at = grabbed + (pointer.at - pressedAt_);
    const Vec2 place = bench().snapping.place(level(), carried, document().selection(), grabbed);
    gesture().preview(
        [&](Level &level, Selection &selection) { applyTransform(level, selection, {.shift = place - grabbed}); });
    show({.cursor = Qt::SizeAllCursor});
}

void SelectTool::dragBox(const Pointer &pointer) {
    const Bounds box = Bounds::around(pressedAt_, pointer.at);
    Selection selection = selectionIn(level(), box);
    selection.add(selectionAtPress_);
    document().select(std::move(selection));
    show({.box = box});
}

void SelectTool::release(const Pointer &pointer) {
    gesture().commit();
    // A plain click on one of several narrows the selection to it.
    if (held_ && !dragged_ && !held_->selection.empty() && !pointer.holds(Qt::ShiftModifier))
        document().select(held_->selection);
    held_.reset();
    hover(pointer);
}

void SelectTool::doubleClick(const Pointer &pointer) {
    const Target::Kind kind = targetAt(pointer).kind;
    const auto leg = legAt(document().walked(), pointer);
    if (!leg || (kind != Target::Kind::Leg && kind != Target::Kind::Unit))
        return press(pointer);
    insertPointAt(*leg);
    press(pointer);
}

void SelectTool::pointOut(const Pointer &pointer) {
    if (const Target target = targetAt(pointer); !target.selection.empty())
        take(target, false);
}

bool SelectTool::cancel() {
    const bool boxing = held_ && dragged_ && held_->kind == Target::Kind::Nothing;
    held_.reset();
    if (boxing)
        document().select(selectionAtPress_);
    return Tool::cancel() || boxing;
}

} // namespace waymark
