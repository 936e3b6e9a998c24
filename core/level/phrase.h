#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace waymark {

/// Marks words for a designer's eyes, so that `./run translations` finds them and the editor can translate them.
[[nodiscard]] constexpr const char *phrase(const char *english) {
    return english;
}

/// `wording` with the values in place of its %1, %2 and so on.
[[nodiscard]] inline std::string filled(std::string_view wording, std::initializer_list<std::string> values) {
    std::string text;
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const std::size_t value = wording[i] == '%' && i + 1 < wording.size() ? wording[i + 1] - '1' : values.size();
        if (value < values.size()) {
            text += values.begin()[value];
            ++i;
        } else {
            text += wording[i];
        }
    }
    return text;
}

} // namespace waymark
