#pragma once

#include "core/geometry/track.h"

#include <QWidget>

#include <optional>

namespace waymark {

/// Amounts against one number. Each series has its own scale, which its label gives.
class Plot : public QWidget {
    Q_OBJECT
public:
    struct Series {
        QString name;
        QColor color;
        std::vector<Vec2> points; ///< From left to right.
        bool stepped = false;     ///< Each amount holds until the next point. Otherwise points are joined and dotted.
    };

    Plot(const QString &name, const QString &title);

    /// `emptyText` is shown if no series has points.
    void setSeries(std::vector<Series> series, Interval across, QString unit, QString emptyText);
    /// A line across it, such as the playhead.
    void setMarker(std::optional<double> x);
    [[nodiscard]] double screenX(double x) const;

Q_SIGNALS:
    /// The arrow keys also pick the points beside the marker.
    void clicked(double x);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QRectF frame() const { return QRectF(rect()).adjusted(12, 24, -12, -18); }
    [[nodiscard]] double valueAt(double screen) const;
    void paintSeries(QPainter &painter, const Series &series, double &labelX) const;

    std::vector<Series> series_;
    Interval across_{0, 1};
    QString unit_;
    QString emptyText_;
    std::optional<double> marker_;
};

} // namespace waymark
