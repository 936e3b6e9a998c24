#include "editor/tools/go_tool.h"

#include "editor/document/readouts.h"

namespace waymark {

QString GoTool::hint() const {
    return tr("Click to send the followed character there · hold the button to steer it · orders are not saved");
}

void GoTool::hover(const Pointer &pointer) {
    const Vec2 goal = bench().snapping.place(level(), pointer);
    const Way way = orders_.wayTo(goal).value_or(Way{WayStatus::Found, {goal}});
    const QString length = figureText(way.length(), 0, "px");
    const std::array tags{way.points.size() > 1 ? length : QString(),
                          tr("Out of reach · %1 to the nearest place").arg(length),
                          tr("The character has no room to move")};
    show({.line = orders_.wayAhead(),
          .trial = way.points,
          .warns = way.status != WayStatus::Found,
          .ring = way.points.back(),
          .tag = tags[static_cast<std::size_t>(way.status)],
          .tagPlace = goal,
          .cursor = Qt::CrossCursor});
}

void GoTool::press(const Pointer &pointer) {
    send(bench().snapping.place(level(), pointer));
    hover(pointer);
}

void GoTool::drag(const Pointer &pointer) {
    constexpr double secondsBetweenOrders = 0.06; // each one makes a new run
    const Vec2 goal = bench().snapping.place(level(), pointer);
    if (goal != goal_ && std::abs(bench().preview.frame().time - sentAt_) >= secondsBetweenOrders)
        send(goal);
    show({.line = orders_.wayAhead(), .ring = goal, .cursor = Qt::CrossCursor});
}

void GoTool::release(const Pointer &pointer) {
    if (const Vec2 goal = bench().snapping.place(level(), pointer); goal != goal_)
        send(goal);
}

void GoTool::leave() {
    show({.line = orders_.wayAhead()});
}

void GoTool::send(Vec2 goal) {
    goal_ = goal;
    sentAt_ = bench().preview.frame().time;
    orders_.send(goal);
}

} // namespace waymark
