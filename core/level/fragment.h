#pragma once

#include "core/level/selection.h"

namespace waymark {

/// A valid level of just the selection and what it needs: a route brings its spawns, and those their types.
/// Some points of a route become a route of their own.
[[nodiscard]] Level fragmentOf(const Level &level, const Selection &selection);

/// Adds a fragment, moved by `shift`, and returns what was added. Names that are taken get a number, except that a
/// type which the level already has, alike in every way, is shared.
Selection merge(Level &level, const Level &fragment, Vec2 shift);

/// Every route and tower, hidden and locked ones too.
[[nodiscard]] Selection everythingIn(const Level &level);

} // namespace waymark
