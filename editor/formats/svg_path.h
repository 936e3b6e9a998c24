#pragma once

#include "core/geometry/cubic.h"
#include "editor/formats/xml_tree.h"

namespace waymark {

struct Subpath {
    std::vector<Cubic> legs;
    bool closed = false;
};

/// Reads SVG path data. Throws an Error at `element` if it is broken.
[[nodiscard]] std::vector<Subpath> parseSvgPath(std::string_view data, const Element &element);

} // namespace waymark
