#pragma once

#include "core/level/fields.h"

namespace waymark {

/// Why `value` cannot go in `field`; none if it can.
[[nodiscard]] std::optional<std::string> faultIn(const FieldInfo &field, const Value &value);

/// Throws an Error for the first broken range, reference or limit. Its place is a path such as "spawns[2].route".
/// Lists that `level` shares with the valid level `known` are not read again, so checking an edit is cheap.
void validate(const Level &level, const Level &known = {});

} // namespace waymark
