#include "editor/canvas/items.h"
#include "editor/render/colors.h"

namespace waymark {

void paintToolOverlay(QPainter &painter, const Stage &stage, const Bounds & /*area*/) {
    const Overlay &overlay = stage.tool->overlay();
    const double pixel = pixelOf(painter);
    if (overlay.line.size() > 1) {
        QPolygonF line;
        for (const Vec2 point : overlay.line)
            line << toQt(point);
        drawEdged(painter, line, colors::highlight, 2);
    }
    if (overlay.box) {
        painter.setPen(QPen(colors::highlight, 0));
        painter.setBrush(colors::faded(colors::highlight, 0.14));
        painter.drawRect(toQt(*overlay.box));
    }
    if (overlay.ring) {
        painter.setPen(QPen(colors::highlight, 2 * pixel));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(toQt(*overlay.ring), 9 * pixel, 9 * pixel);
    }
    if (overlay.plus) {
        painter.setPen(QPen(colors::ink, 1.5 * pixel));
        painter.setBrush(colors::highlight);
        painter.drawEllipse(toQt(*overlay.plus), 8 * pixel, 8 * pixel);
        for (const Vec2 arm : {Vec2{4 * pixel, 0}, Vec2{0, 4 * pixel}})
            painter.drawLine(toQt(*overlay.plus - arm), toQt(*overlay.plus + arm));
    }
    if (!overlay.tag.isEmpty())
        drawTag(painter, overlay.tagPlace, {0, -30}, overlay.tag);
}

} // namespace waymark
