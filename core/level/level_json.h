#pragma once

#include "core/level/fields.h"

namespace waymark {

inline constexpr int formatVersion = 1;

/// The valid level that `json` holds. Throws an Error that names the place and the cause.
[[nodiscard]] Level parseLevel(std::string_view json);

/// Keys come in a fixed order, defaults are left out and each point has its own line, so that diffs stay small.
[[nodiscard]] std::string levelJson(const Level &level);

/// A value that is set, as it stands in a file.
[[nodiscard]] std::string valueJson(const FieldInfo &field, const Value &value);

/// Throws an Error if the file of a valid level would be too large to be read again. That is quick to rule out, unless
/// it is huge and has grown since it was `known` to fit.
void checkFitsInFile(const Level &level, const Level &known = {});

} // namespace waymark
