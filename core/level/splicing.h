#pragma once

#include "core/level/selection.h"

namespace waymark {

/// A route can be cut anywhere but at the ends of an open one.
[[nodiscard]] bool canSplit(const Level &level, PointRef at);
/// Opens a closed route at the point, or cuts an open one in two; the second half becomes the level's last route.
void split(Level &level, PointRef at);

/// Joins two open routes at their nearest ends. `kept` keeps its name and direction and takes over the other's spawns.
/// Returns the joined route's index.
std::size_t join(Level &level, std::size_t kept, std::size_t added);

} // namespace waymark
