#include "editor/panels/plot.h"

#include "core/level/text.h"
#include "editor/formats/qt_values.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace waymark {

Plot::Plot(const QString &name, const QString &title) {
    setObjectName(name);
    setAccessibleName(title);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(160);
    setMouseTracking(true);
}

void Plot::setSeries(std::vector<Series> series, Interval across, QString unit, QString emptyText) {
    std::erase_if(series, [](const Series &one) { return one.points.empty(); });
    series_ = std::move(series);
    across_ = {across.begin, std::max(across.end, across.begin + 1e-9)};
    unit_ = std::move(unit);
    emptyText_ = std::move(emptyText);
    setCursor(series_.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Plot::setMarker(std::optional<double> x) {
    marker_ = x;
    update();
}

double Plot::screenX(double x) const {
    return frame().left() + frame().width() * (x - across_.begin) / (across_.end - across_.begin);
}

void Plot::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (hasFocus())
        painter.fillRect(0, 0, 2, height(), palette().highlight());
    painter.setPen(palette().placeholderText().color());
    if (series_.empty())
        return painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);

    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const QRectF axis(frame().bottomLeft(), QSizeF(frame().width(), 17));
    painter.fillRect(QRectF(axis.topLeft(), QSizeF(axis.width(), 1)), palette().light());
    for (const auto &[share, side] : {std::pair{0.0, Qt::AlignLeft}, {0.5, Qt::AlignHCenter}, {1.0, Qt::AlignRight}})
        painter.drawText(
            axis, side | Qt::AlignBottom,
            toQt(roundedText(std::lerp(across_.begin, across_.end, share), across_.end - across_.begin > 20 ? 0 : 2)) +
                ' ' + unit_);
    if (marker_ && *marker_ >= across_.begin && *marker_ <= across_.end)
        painter.fillRect(QRectF(screenX(*marker_), frame().top() - 2, 1, frame().height() + 2), palette().text());

    painter.setRenderHint(QPainter::Antialiasing);
    double labelX = frame().left();
    for (const Series &series : series_)
        paintSeries(painter, series, labelX);
}

void Plot::paintSeries(QPainter &painter, const Series &series, double &labelX) const {
    const auto [lowest, highest] = std::ranges::minmax(series.points, {}, &Vec2::y);
    const double low = std::min(0.0, lowest.y);
    const double span = std::max(1.0, highest.y - low);
    QPolygonF line;
    for (const Vec2 point : series.points) {
        const QPointF place(screenX(point.x), frame().bottom() - frame().height() * (point.y - low) / span);
        if (series.stepped && !line.empty() && place.x() - line.back().x() < 1) // one step for each column at most
            line.back().setY(place.y());
        else if (series.stepped && !line.empty())
            line << QPointF(place.x(), line.back().y()) << place;
        else
            line << place;
    }
    if (series.stepped)
        line << QPointF(frame().right(), line.back().y());
    const QPen pen(series.color, 1.5, &series == series_.data() ? Qt::SolidLine : Qt::DashLine);
    painter.setPen(pen);
    painter.drawPolyline(line);
    painter.drawLine(QPointF(labelX, 11), QPointF(labelX + 14, 11));
    painter.setPen(QPen(series.color, 5, Qt::SolidLine, Qt::RoundCap));
    if (!series.stepped)
        painter.drawPoints(line);

    const QString label = tr("%1, up to %2").arg(series.name, toQt(roundedText(highest.y, 0)));
    painter.setPen(palette().text().color());
    painter.drawText(QPointF(labelX + 18, 15), label);
    labelX += painter.fontMetrics().horizontalAdvance(label) + 28;
}

double Plot::valueAt(double screen) const {
    return std::lerp(across_.begin, across_.end, std::clamp((screen - frame().left()) / frame().width(), 0.0, 1.0));
}

void Plot::mousePressEvent(QMouseEvent *event) {
    if (!series_.empty())
        Q_EMIT clicked(valueAt(event->position().x()));
}

void Plot::keyPressEvent(QKeyEvent *event) {
    const bool right = event->key() == Qt::Key_Right;
    if (series_.empty() || (!right && event->key() != Qt::Key_Left))
        return event->ignore();
    const std::vector<Vec2> &points = series_.front().points;
    const double from = marker_.value_or(across_.begin);
    const auto beyond = right ? std::ranges::upper_bound(points, from, {}, &Vec2::x)
                              : std::ranges::lower_bound(points, from, {}, &Vec2::x);
    if (beyond != (right ? points.end() : points.begin()))
        Q_EMIT clicked(beyond[right ? 0 : -1].x);
}

void Plot::mouseMoveEvent(QMouseEvent *event) {
    const double x = valueAt(event->position().x());
    QStringList lines;
    for (const Series &series : series_) {
        const Vec2 point = series.stepped
                               ? Vec2{x, std::ranges::upper_bound(series.points, x, {}, &Vec2::x)[-1].y}
                               : std::ranges::min(series.points, {}, [&](Vec2 p) { return std::abs(p.x - x); });
        lines << tr("%1 %2 at %3 %4")
                     .arg(series.name, toQt(roundedText(point.y, 0)), toQt(roundedText(point.x, 2)), unit_);
    }
    QToolTip::showText(event->globalPosition().toPoint(), lines.join('\n'), this);
}

} // namespace waymark
