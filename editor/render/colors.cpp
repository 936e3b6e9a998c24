#include "editor/render/colors.h"

#include "editor/formats/qt_values.h"

namespace waymark::colors {

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QColor ofRoute(const Level &level, std::size_t route) {
    constexpr std::array<QRgb, 6> automatic{0x4cc2ff, 0xc792ff, 0x5ee6c4, 0xff8fc0, 0xd6f264, 0x8fa8ff};
    const std::string &chosen = level.routes[route].color;
    const QColor color = chosen.empty() ? QColor() : QColor::fromString(toQt(chosen));
    return color.isValid() ? color : QColor(automatic[route % automatic.size()]);
}

QColor ofDirection(Direction direction) {
    constexpr std::array<QRgb, directionCount> wheel{0x5aa9ff, 0x4fd8e0, 0x62d98a, 0xc4e05a,
                                                     0xffd04d, 0xff9a52, 0xff6f91, 0xb98cff};
    return {wheel[codeOf(direction)]};
}

QColor ofShare(double share) {
    return QColor::fromHsvF(static_cast<float>(0.6 * (1 - std::clamp(share, 0.0, 1.0))), 0.75F, 1);
}

} // namespace waymark::colors
