#pragma once

#include "core/level/level.h"

#include "core/level/fields.h"
#include <QString>

// How figures read on the screen.
namespace waymark {

inline const QString noFigure = QStringLiteral("–");

/// As in "1,075.0 px", in the user's locale.
[[nodiscard]] QString figureText(double value, int decimals, const QString &unit = {});
/// As in "1:07.25".
[[nodiscard]] QString clockText(double seconds, int decimals);
/// As in "1 · NE".
[[nodiscard]] QString directionText(Direction direction);
/// As in "grunt ×20".
[[nodiscard]] QString spawnTitle(const Spawn &spawn);
[[nodiscard]] QString percentText(std::size_t part, std::size_t whole);

/// Why a field cannot hold a value, as in "Wait must be at least 0, but is -2".
[[nodiscard]] std::optional<QString> refusalOf(const FieldInfo &field, const Value &value);

} // namespace waymark
