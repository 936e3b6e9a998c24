#pragma once

#include <cstdint>

namespace waymark {

enum class RouteColoring : std::uint8_t { Plain, Speed, Direction };

struct ViewOptions {
    bool grid = true;
    bool ranges = true;
    bool fire = true;
    bool geometry = false;
    bool secondTicks = false;
    bool follow = false;
    RouteColoring coloring = RouteColoring::Plain;
};

} // namespace waymark
