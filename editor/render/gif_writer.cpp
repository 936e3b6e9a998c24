#include "editor/render/gif_writer.h"

#include <cgif.h>

namespace waymark {

GifWriter::GifWriter(QSize size, Palette palette)
    : palette_(std::move(palette)), indexes_(static_cast<std::size_t>(size.width()) * size.height()),
      gif_(nullptr, cgif_close) {
    std::vector<std::uint8_t> colors = palette_.choose();
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pGlobalPalette = colors.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(colors.size() / 3);
    config.numLoops = CGIF_INFINITE_LOOP;
    config.pContext = &bytes_;
    config.pWriteFn = [](void *bytes, const std::uint8_t *more, std::size_t count) {
        static_cast<QByteArray *>(bytes)->append(reinterpret_cast<const char *>(more), static_cast<qsizetype>(count));
        return 0;
    };
    gif_.reset(cgif_newgif(&config));
}

void GifWriter::add(const QImage &picture) {
    const std::span<const QRgb> pixels = pixelsOf(picture);
    const std::span<const QRgb> before = pixelsOf(previous_);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        if (before.empty() || pixels[i] != before[i])
            indexes_[i] = palette_.indexOf(pixels[i]);
    previous_ = picture;

    CGIF_FrameConfig frame{};
    frame.pImageData = indexes_.data();
    frame.delay = 100 / framesPerSecond;
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    if (gif_ && cgif_addframe(gif_.get(), &frame) != CGIF_OK)
        gif_.reset();
}

QByteArray GifWriter::finish() {
    return gif_ && cgif_close(gif_.release()) == CGIF_OK ? bytes_ : QByteArray();
}

} // namespace waymark
