#pragma once

#include "core/combat/run.h"
#include "core/level/selection.h"
#include <functional>

namespace waymark {

struct Problem {
    std::string_view kind; ///< A fixed word, for scripts.
    std::string place;     ///< In the file, as in "towers[2]".
    std::string message;
    Selection culprits;
};

using Translator = std::function<std::string(const char *english)>;

/// What a designer would want to mend. Without `mostLeaks`, leaks are too many when they use up the level's lives.
[[nodiscard]] std::vector<Problem> problemsOf(const Run &run, std::optional<std::size_t> mostLeaks = {},
                                              const Translator &translate = {});

/// A tower's name, or else its type and its number counted from 1.
[[nodiscard]] std::string towerTitle(const Level &level, std::size_t tower);

} // namespace waymark
