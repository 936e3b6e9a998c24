#include "core/geometry/direction.h"

namespace waymark {

Direction directionOf(Vec2 heading) {
    // tan(pi/8), widened a hair so that rounding cannot push a heading on the border into a diagonal.
    constexpr double border = std::numbers::sqrt2 - 1 + 1e-13;
    const double across = std::abs(heading.x);
    const double down = std::abs(heading.y);
    if (across <= down * border)
        return heading.y < 0 ? Direction::North : Direction::South;
    if (down <= across * border)
        return heading.x < 0 ? Direction::West : Direction::East;
    if (heading.y < 0)
        return heading.x < 0 ? Direction::NorthWest : Direction::NorthEast;
    return heading.x < 0 ? Direction::SouthWest : Direction::SouthEast;
}

Vec2 headingOf(Direction direction) {
    constexpr double d = std::numbers::sqrt2 / 2;
    constexpr std::array<Vec2, directionCount> headings{
        {{0, -1}, {d, -d}, {1, 0}, {d, d}, {0, 1}, {-d, d}, {-1, 0}, {-d, -d}}};
    return headings[codeOf(direction)];
}

} // namespace waymark
