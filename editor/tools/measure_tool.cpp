#include "editor/tools/measure_tool.h"

#include "core/motion/pacing.h"
#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"

#include <utility>

namespace waymark {

QString MeasureTool::hint() const {
    return tr("Drag to measure distance, direction code and walking time · Shift keeps to 8 directions · Ctrl inverts "
              "snapping");
}

void MeasureTool::hover(const Pointer & /*pointer*/) {
    Overlay kept = overlay();
    kept.cursor = Qt::CrossCursor;
    show(std::move(kept));
}

void MeasureTool::press(const Pointer &pointer) {
    from_ = bench().snapping.place(level(), pointer);
    show({.ring = from_, .cursor = Qt::CrossCursor});
}

void MeasureTool::drag(const Pointer &pointer) {
    if (!from_)
        return;
    const Vec2 from = *from_;
    const Vec2 to = bench().snapping.place(level(), pointer, {}, from);
    const auto followed = bench().preview.followedType();
    const UnitType walker = followed ? level().unitTypes[*followed] : UnitType{.name = "100 px/s"};
    const Course line(Route{.points = {{.x = from.x, .y = from.y}, {.x = to.x, .y = to.y}}});
    const double seconds = arrivalTimes(line, gaitOf(walker), EndAction::Stop).back();
    show({.line = {from, to},
          .ring = to,
          .tag = tr("%1   %2   %3 for %4")
                     .arg(figureText(distance(from, to), 1, "px"), directionText(directionOf(to - from)),
                          figureText(seconds, 2, "s"), toQt(walker.name)),
          .tagPlace = to,
          .cursor = Qt::CrossCursor});
}

bool MeasureTool::cancel() {
    Tool::cancel();
    return std::exchange(from_, std::nullopt).has_value();
}

} // namespace waymark
