#include "editor/render/stamps.h"

#include <QPaintEngine>

#include <span>
#include <utility>

namespace waymark {
namespace {

constexpr double largestStamp = 400;
constexpr qsizetype mostBytes = 96 << 20;

/// Cuts off the clear margin, as copying it would cost as much as the drawing. offset() keeps its place.
QImage trimmed(const QImage &image, QPoint origin) {
    QRect used;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb *>(image.constScanLine(y)), image.width());
        const auto first = std::ranges::find_if(row, std::identity());
        if (first != row.end()) {
            const auto last = std::find_if(row.rbegin(), row.rend(), std::identity()).base();
            used |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(last - first), 1);
        }
    }
    QImage cut = image.copy(used);
    cut.setOffset(used.topLeft() - origin);
    return cut;
}

} // namespace

void Stamps::clear() {
    stamps_.clear();
    bytes_ = 0;
}

Stamps::Press::Press(Stamps &stamps, QPainter &painter)
    : stamps_(stamps), painter_(painter), vectors_(painter.paintEngine()->type() == QPaintEngine::SVG) {
    const double ratio = painter.device()->devicePixelRatio();
    toDevice_ = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, vectors_);
    if (!vectors_ && (std::exchange(stamps.zoom_, toDevice_.m11()) != toDevice_.m11() || stamps.bytes_ > mostBytes))
        stamps.clear();
}

Stamps::Press::~Press() {
    flush();
    painter_.restore();
}

void Stamps::Press::setOpacity(double opacity) {
    if (opacity != painter_.opacity())
        flush();
    painter_.setOpacity(opacity);
}

void Stamps::Press::flush() {
    blitAll(painter_, waiting_);
    waiting_.clear();
}

void Stamps::Press::make(const Key &key, Vec2 place, double reach, const Drawing &drawing) {
    const double scale = key.scale * toDevice_.m11();
    const auto paint = [&](QPainter &painter, QPointF origin) {
        const SavedPainter saved(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(origin);
        painter.scale(scale, scale);
        drawing(painter);
    };
    if (vectors_ || 2 * reach * scale > largestStamp) {
        flush();
        paint(painter_, toDevice_.map(toQt(place)));
        return;
    }
    const int half = static_cast<int>(std::ceil(reach * scale)) + 1;
    QImage image(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        paint(painter, QPointF(half, half));
    }
    const QImage &stamp = stamps_.stamps_[key] = trimmed(image, {half, half});
    stamps_.bytes_ += stamp.sizeInBytes();
    copy(stamp, place);
}

} // namespace waymark
