#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Numbers and words in files and messages. Nothing here depends on the locale.
namespace waymark {

/// The shortest text that reads back as exactly `value`.
[[nodiscard]] std::string exactText(double value);
/// At most `decimals` decimals, with no trailing zeros.
[[nodiscard]] std::string roundedText(double value, int decimals);
/// A whole number with commas between its thousands.
[[nodiscard]] std::string groupedText(std::size_t value);
/// None unless all of `text`, spaces round it aside, is one finite number.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// `text` as a JSON string.
[[nodiscard]] std::string jsonString(std::string_view text);
/// `text` in quotes for a message, cut short if it is long.
[[nodiscard]] std::string inQuotes(std::string_view text);
[[nodiscard]] bool sameWord(std::string_view a, std::string_view b);
/// The end of a message about an unknown word: the likely one if there is one, or else those allowed.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string_view> allowed);

} // namespace waymark
