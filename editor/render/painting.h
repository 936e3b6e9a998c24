#pragma once

#include "editor/formats/qt_values.h"

#include <QPainter>

namespace waymark {

/// Restores the painter as it goes out of scope.
class SavedPainter {
public:
    explicit SavedPainter(QPainter &painter) : painter_(painter) { painter.save(); }
    ~SavedPainter() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(SavedPainter)

private:
    QPainter &painter_;
};

/// The level pixels that one screen pixel covers, for things that keep their size on the screen.
[[nodiscard]] inline double pixelOf(const QPainter &painter) {
    return 1 / painter.worldTransform().m11();
}

[[nodiscard]] inline QPen roundPen(const QColor &color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A light line with a dark edge, which reads on any picture. The width is in screen pixels.
void drawEdged(QPainter &painter, const QPolygonF &line, const QColor &color, double width,
               Qt::PenStyle style = Qt::SolidLine);

/// Plain text on a dark pill, at its usual size, centred `offset` screen pixels from a place in the level.
void drawTag(QPainter &painter, Vec2 place, QPointF offset, const QString &text, const QColor &color = Qt::white);

} // namespace waymark
