#pragma once

#include "editor/render/palette.h"

#include <memory>

struct st_gif;

namespace waymark {

/// Encodes a looping GIF in memory.
class GifWriter {
public:
    /// A GIF counts in hundredths of a second, and this divides them evenly.
    static constexpr int framesPerSecond = 25;

    GifWriter(QSize size, Palette palette);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    void add(const QImage &picture);
    /// Empty if the encoder failed.
    [[nodiscard]] QByteArray finish();

private:
    Palette palette_;
    QImage previous_;
    std::vector<std::uint8_t> indexes_;
    QByteArray bytes_;
    std::unique_ptr<st_gif, int (*)(st_gif *)> gif_;
};

} // namespace waymark
