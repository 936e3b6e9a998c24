#pragma once

#include "core/geometry/vec2.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace waymark {

/// The direction code: 0 is up the screen, then clockwise.
enum class Direction : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

inline constexpr int directionCount = 8;
inline constexpr std::array<std::string_view, directionCount> directionNames{"N", "NE", "E", "SE",
                                                                             "S", "SW", "W", "NW"};

[[nodiscard]] constexpr int codeOf(Direction direction) {
    return static_cast<int>(direction);
}
[[nodiscard]] constexpr std::string_view nameOf(Direction direction) {
    return directionNames[codeOf(direction)];
}

/// The 45 degree sector that `heading` lies in. A border belongs to N, E, S or W; no heading faces the viewer.
[[nodiscard]] Direction directionOf(Vec2 heading);

/// The unit vector down the middle of a sector.
[[nodiscard]] Vec2 headingOf(Direction direction);

/// What a sprite that faces `direction` faces once it is flipped left to right.
[[nodiscard]] constexpr Direction mirrored(Direction direction) {
    return static_cast<Direction>((directionCount - codeOf(direction)) % directionCount);
}

} // namespace waymark
