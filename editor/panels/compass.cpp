#include "editor/panels/compass.h"

#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"

#include <QPainter>

#include <utility>

namespace waymark {

Compass::Compass() {
    setFixedSize(102, 102);
    setAccessibleName(tr("Compass"));
}

void Compass::setDirection(std::optional<Direction> direction) {
    if (std::exchange(direction_, direction) != direction)
        update();
}

void Compass::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double radius = width() / 2.0 - 1;
    const QRectF label(-20, -20, 40, 40);
    for (int code = 0; code < directionCount; ++code) {
        const bool lit = direction_ == static_cast<Direction>(code);
        painter.setPen(QPen(palette().window(), 2));
        painter.setBrush(lit ? palette().highlight() : palette().mid());
        painter.drawPie(QRectF(-radius, -radius, 2 * radius, 2 * radius), qRound((67.5 - 45 * code) * 16), 45 * 16);
        painter.setPen(palette().color(lit ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter.drawText(label.translated(toQt(headingOf(static_cast<Direction>(code)) * radius * 0.74)),
                         Qt::AlignCenter, QString::number(code));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().window());
    painter.drawEllipse(QPointF(), radius * 0.48, radius * 0.48);

    QFont large = font();
    large.setPixelSize(26);
    large.setBold(true);
    painter.setFont(large);
    painter.setPen(palette().text().color());
    painter.drawText(label, Qt::AlignCenter, direction_ ? QString::number(codeOf(*direction_)) : noFigure);
}

} // namespace waymark
