#pragma once

#include "core/level/fields.h"

#include <functional>

namespace waymark {

/// One number of a level, found by a key such as "unitTypes.grunt.speed".
struct Knob {
    std::string key;
    const FieldInfo *field = nullptr;
    std::optional<double> value; ///< In the level that it was found in.
    std::function<void(Level &, double)> set;
};

/// A key is a field of the level, or a list, an object's name or index, and a field. A point is
/// "routes.NAME.points.INDEX". Throws an Error that says which part is wrong.
[[nodiscard]] Knob findKnob(const Level &level, const std::string &key);

/// The keys of all numbers of the level and its types, and of its first spawns and towers.
[[nodiscard]] std::vector<std::string> knobKeys(const Level &level);

} // namespace waymark
