#include "editor/render/painting.h"

#include "editor/render/colors.h"

namespace waymark {

void drawEdged(QPainter &painter, const QPolygonF &line, const QColor &color, double width, Qt::PenStyle style) {
    const double pixel = pixelOf(painter);
    painter.setPen(roundPen(colors::faded(colors::ink, 0.7), (width + 2) * pixel));
    painter.drawPolyline(line);
    painter.setPen(QPen(color, width * pixel, style, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void drawTag(QPainter &painter, Vec2 place, QPointF offset, const QString &text, const QColor &color) {
    const SavedPainter saved(painter);
    const QPointF centre = painter.worldTransform().map(toQt(place)) + offset;
    painter.setWorldTransform({});
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 360);
    QRectF pill(0, 0, painter.fontMetrics().horizontalAdvance(shown) + 12, 18);
    pill.moveCenter(centre.toPoint());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::faded(colors::ink, 0.82));
    painter.drawRoundedRect(pill, 9, 9);
    painter.setPen(color);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextSingleLine, shown);
}

} // namespace waymark
