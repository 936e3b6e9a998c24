#include "editor/canvas/items.h"
#include "editor/render/colors.h"

namespace waymark {

namespace {

void paintLine(QPainter &painter, const std::vector<Vec2> &points, const QColor &color, Qt::PenStyle style) {
    constexpr std::size_t mostStyled = 300;
    QPolygonF line;
    for (const Vec2 point : points)
        line << toQt(point);
    if (points.size() <= mostStyled)
        return drawEdged(painter, line, color, 2, style);
    painter.setPen(QPen(color, 0));
    painter.drawPolyline(line);
}

} // namespace

void paintToolOverlay(QPainter &painter, const Stage &stage, const Bounds & /*area*/) {
    const Overlay &overlay = stage.tool->overlay();
    const double pixel = pixelOf(painter);
    paintLine(painter, overlay.trial, overlay.warns ? colors::bad : colors::paper, Qt::DotLine);
    paintLine(painter, overlay.line, colors::highlight, Qt::SolidLine);
    if (overlay.box) {
        painter.setPen(QPen(colors::highlight, 0));
        painter.setBrush(colors::faded(colors::highlight, 0.14));
        painter.drawRect(toQt(*overlay.box));
    }
    if (overlay.ring) {
        painter.setPen(QPen(overlay.warns ? colors::bad : colors::highlight, 2 * pixel));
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
