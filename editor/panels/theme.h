#pragma once

#include <QIcon>

namespace waymark {

enum class Theme : std::uint8_t { Dark, Light };

/// Also remembers it for the next start.
void applyTheme(Theme theme);
[[nodiscard]] Theme lastTheme();

/// One of our line icons, in the text colour of whichever theme is in use.
[[nodiscard]] QIcon themedIcon(const QString &name);

} // namespace waymark
