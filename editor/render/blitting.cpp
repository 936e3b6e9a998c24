#include "editor/render/blitting.h"
#include <QPaintEngine>
#include <QThreadPool>
#include <latch>

namespace waymark {

namespace {

/// The pixels behind a painter, which for a widget are its window's. Null if they are not plain to get at.
const QImage *surfaceOf(const QPainter &painter) {
    const QPaintEngine &engine = *painter.paintEngine();
    const bool plain = engine.type() == QPaintEngine::Raster && !painter.hasClipping() && painter.opacity() == 1;
    return plain ? dynamic_cast<const QImage *>(engine.paintDevice()) : nullptr;
}

} // namespace

void blitAll(QPainter &painter, std::span<const Blit> blits) {
    constexpr std::size_t leastForABand = 500;
    static QThreadPool pool;
    const int bands = std::min(pool.maxThreadCount(), static_cast<int>(blits.size() / leastForABand));
    const QImage *surface = bands > 1 ? surfaceOf(painter) : nullptr;
    if (surface == nullptr) {
        for (const Blit &blit : blits)
            painter.drawImage(blit.at, *blit.image);
        return;
    }

    const QRegion systemClip = painter.paintEngine()->systemClip();
    const QRegion clip = systemClip.isEmpty() ? QRegion(surface->rect()) : systemClip & surface->rect();
    const QPoint shift = painter.deviceTransform().map(QPointF()).toPoint();
    std::latch done(bands);
    const auto paintBand = [&](int top, int bottom) {
        if (top < bottom) {
            // Not scanLine(), which could detach it.
            QImage band(const_cast<uchar *>(surface->constScanLine(top)), surface->width(), bottom - top,
                        surface->bytesPerLine(), surface->format());
            QPainter bandPainter(&band);
            bandPainter.setClipRegion(clip.translated(0, -top));
            for (const Blit &blit : blits)
                if (const QPoint at = blit.at + shift; at.y() < bottom && at.y() + blit.image->height() > top)
                    bandPainter.drawImage(at - QPoint(0, top), *blit.image);
        }
        done.count_down();
    };
    int top = 0;
    for (int band = 1; band < bands; ++band) {
        // The pictures come from the top down, more or less, so these borders share them out evenly.
        const int bottom = std::clamp(blits[blits.size() * band / bands].at.y() + shift.y(), top, surface->height());
        pool.start([&paintBand, top, bottom] { paintBand(top, bottom); });
        top = bottom;
    }
    paintBand(top, surface->height());
    done.wait();
}

} // namespace waymark
