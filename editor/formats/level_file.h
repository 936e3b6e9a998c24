#pragma once

#include "core/level/level.h"

#include <QString>

// In a file, links to pictures are relative to it. In memory they are absolute, so that they survive Save As, undo and
// pasting into another level.
namespace waymark {

/// Both throw an Error that names the file, the place and the cause.
[[nodiscard]] Level loadLevel(const QString &path);
void saveLevel(Level level, const QString &path);

/// Another program's file, which can be opened but must never be saved over.
[[nodiscard]] bool isForeign(const QString &path);

/// The sprites that need no file.
inline constexpr std::array<std::string_view, 4> builtInSprites{"hero", "grunt", "runner", "tank"};
[[nodiscard]] bool linksToFile(const std::string &sprite);

} // namespace waymark
