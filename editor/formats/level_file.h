#pragma once

#include "core/level/level.h"

#include <QString>

// In a file, links to other files are relative to it. In memory they are absolute, so that they survive Save As, undo
// and pasting into another level.
namespace waymark {

[[nodiscard]] Level withAbsoluteLinks(Level level, const QString &path);
/// What a level file at `path` holds. Throws an Error if that is past the limit.
[[nodiscard]] std::string levelFileText(Level level, const QString &path);
/// Returns the digest of the file. Throws an Error that names the file and the cause.
std::size_t saveLevel(const Level &level, const QString &path);

/// The sprites that need no file.
inline constexpr std::array<std::string_view, 4> builtInSprites{"hero", "grunt", "runner", "tank"};
[[nodiscard]] bool linksToFile(const std::string &sprite);

} // namespace waymark
