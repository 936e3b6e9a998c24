#include "editor/canvas/panning_view.h"

#include "editor/formats/qt_values.h"

#include <QNativeGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

namespace waymark {

PanningView::PanningView(QWidget *parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
}

Vec2 PanningView::placeAt(QPointF screen) const {
    return toVec(viewportTransform().inverted().map(screen));
}
QPointF PanningView::screenAt(Vec2 place) const {
    return viewportTransform().map(toQt(place));
}
Bounds PanningView::visibleArea() const {
    return Bounds::around(placeAt({0, 0}), placeAt(QRectF(viewport()->rect()).bottomRight()));
}

void PanningView::fit(const Bounds &area) {
    constexpr int margin = 20;
    setZoom(std::min((viewport()->width() - margin) / area.size().x, (viewport()->height() - margin) / area.size().y));
    centreOn(area.centre());
    fitted_ = area;
}

void PanningView::zoomBy(double factor, QPointF about) {
    const Vec2 place = placeAt(about);
    setZoom(zoom() * factor);
    panBy((about - screenAt(place)).toPoint());
}

void PanningView::panBy(QPoint pixels) {
    fitted_.reset();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void PanningView::centreOn(Vec2 place) {
    panBy((QRectF(viewport()->rect()).center() - screenAt(place)).toPoint());
}

void PanningView::setZoom(double zoom) {
    zoom = std::clamp(zoom, 2e-5, 32.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    resetCachedContent();
    Q_EMIT zoomChanged();
}

void PanningView::wheelEvent(QWheelEvent *event) {
    constexpr double perNotch = 1.2;
    zoomBy(std::pow(perNotch, event->angleDelta().y() / 120.0), event->position());
}

bool PanningView::viewportEvent(QEvent *event) {
    const auto *pinch = dynamic_cast<QNativeGestureEvent *>(event);
    if (pinch == nullptr || pinch->gestureType() != Qt::ZoomNativeGesture)
        return QGraphicsView::viewportEvent(event);
    zoomBy(1 + pinch->value(), pinch->position());
    return true;
}

void PanningView::resizeEvent(QResizeEvent *event) {
    QGraphicsView::resizeEvent(event);
    if (const auto area = fitted_)
        fit(*area);
}

} // namespace waymark
