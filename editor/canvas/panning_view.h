#pragma once

#include "core/geometry/bounds.h"

#include <QGraphicsView>

namespace waymark {

/// A view with no scroll bars that zooms at the pointer, and keeps an area fitted until the designer moves it.
class PanningView : public QGraphicsView {
    Q_OBJECT
public:
    explicit PanningView(QWidget *parent = nullptr);

    [[nodiscard]] double zoom() const { return transform().m11(); }
    [[nodiscard]] Vec2 placeAt(QPointF screen) const;
    [[nodiscard]] QPointF screenAt(Vec2 place) const;
    [[nodiscard]] Bounds visibleArea() const;

    void fit(const Bounds &area);
    void zoomBy(double factor, QPointF about);
    void zoomBy(double factor) { zoomBy(factor, QRectF(viewport()->rect()).center()); }
    void panBy(QPoint pixels);
    void centreOn(Vec2 place);

Q_SIGNALS:
    void zoomChanged();

protected:
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setZoom(double zoom);

    std::optional<Bounds> fitted_;
};

} // namespace waymark
