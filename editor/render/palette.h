#pragma once

#include <QImage>

#include <span>
#include <vector>

namespace waymark {

/// Up to 255 colours that suit some pictures, chosen by median cut. A GIF keeps the 256th for "unchanged".
class Palette {
public:
    void learn(const QImage &picture);
    /// Call once, after learning. Returns red, green and blue bytes for each colour.
    [[nodiscard]] std::vector<std::uint8_t> choose();
    [[nodiscard]] std::uint8_t indexOf(QRgb color);

private:
    struct Bin {
        double count = 0;
        std::array<double, 3> sum{};

        [[nodiscard]] double mean(std::size_t channel) const { return sum[channel] / count; }
    };
    static constexpr std::uint8_t unknown = 255;
    static constexpr std::size_t binCount = 1U << 18U;

    [[nodiscard]] static std::size_t binOf(QRgb color) {
        return (color >> 6U & 0x3F000U) | (color >> 4U & 0xFC0U) | (color >> 2U & 0x3FU);
    }

    std::vector<Bin> bins_ = std::vector<Bin>(binCount);
    std::vector<QRgb> colors_;
    std::vector<std::uint8_t> nearest_ = std::vector<std::uint8_t>(binCount, unknown);
};

/// The pixels of a 32-bit picture, row after row.
[[nodiscard]] inline std::span<const QRgb> pixelsOf(const QImage &picture) {
    return {reinterpret_cast<const QRgb *>(picture.constBits()),
            static_cast<std::size_t>(picture.sizeInBytes()) / sizeof(QRgb)};
}

} // namespace waymark
