#pragma once

#include "core/level/level.h"

namespace waymark {

inline constexpr int formatVersion = 1;

/// The valid level that `json` holds. Throws an Error that names the place and the cause.
[[nodiscard]] Level parseLevel(std::string_view json);

/// Keys come in a fixed order, defaults are left out and each point has its own line, so that diffs stay small.
[[nodiscard]] std::string levelJson(const Level &level);

} // namespace waymark
