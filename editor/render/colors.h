#pragma once

#include "core/level/level.h"

#include <QColor>

// The colours of things on the canvas, which are the same in both themes.
namespace waymark::colors {

inline constexpr QColor ink{0x14, 0x18, 0x20};
inline constexpr QColor paper{0xff, 0xff, 0xff};
inline constexpr QColor highlight{0xff, 0xd4, 0x5e};
inline constexpr QColor good{0x6f, 0xdc, 0x7a};
inline constexpr QColor bad{0xff, 0x5d, 0x6c};
inline constexpr QColor fire{0xff, 0x8a, 0x3d};
inline constexpr QColor frost{0x9b, 0xe4, 0xff};

[[nodiscard]] QColor faded(QColor color, double opacity);
[[nodiscard]] QColor ofRoute(const Level &level, std::size_t route);
[[nodiscard]] QColor ofDirection(Direction direction);
/// From blue at 0 through green and yellow to red at 1.
[[nodiscard]] QColor ofShare(double share);

} // namespace waymark::colors
