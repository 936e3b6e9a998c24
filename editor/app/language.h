#pragma once

#include <QString>
#include <array>

namespace waymark {

struct Language {
    const char *code; ///< Empty for the system's.
    const char *name;
};

inline constexpr std::array<Language, 3> languages{
    {{"", QT_TR_NOOP("As the System")}, {"en", "English"}, {"zh_CN", "简体中文"}}};

[[nodiscard]] QString chosenLanguage();
void chooseLanguage(const QString &code);
/// For windows made from now on.
void applyLanguage();

} // namespace waymark
