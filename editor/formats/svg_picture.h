#pragma once

#include <string_view>

namespace waymark {

/// Throws an Error unless an SVG is safe to hand to Qt, whose renderer opens any file that it names and has no limits.
void checkSvgPicture(std::string_view text);

} // namespace waymark
