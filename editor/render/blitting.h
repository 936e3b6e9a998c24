#pragma once

#include <QImage>
#include <QPainter>
#include <span>

namespace waymark {

struct Blit {
    const QImage *image = nullptr;
    QPoint at;
};

/// Draws pictures in order with a painter that only shifts them. Where there are many, each core takes a band.
void blitAll(QPainter &painter, std::span<const Blit> blits);

} // namespace waymark
