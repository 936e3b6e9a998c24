#include "core/level/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace waymark {
namespace {

char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lowered(letter) == lowered(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

template <class... Format>
std::string numberText(double value, Format... format) {
    std::array<char, 400> digits; // the widest double, written out in full
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0, format...).ptr};
}

constexpr std::size_t longestShown = 60;

} // namespace

std::string exactText(double value) {
    const bool plain = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    return plain ? numberText(value, std::chars_format::fixed) : numberText(value);
}

std::string roundedText(double value, int decimals) {
    std::string text = numberText(value, std::chars_format::fixed, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.')
            text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string groupedText(std::size_t value) {
    std::string text = std::to_string(value);
    for (std::size_t end = text.size(); end > 3; end -= 3)
        text.insert(end - 3, ",");
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    double value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = fault == std::errc{} && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string jsonString(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            json += {'\\', letter};
        else if (letter == '\n')
            json += "\\n";
        else if (static_cast<unsigned char>(letter) < ' ')
            json += {'\\', 'u', '0', '0', hex[letter / 16], hex[letter % 16]};
        else
            json += letter;
    }
    return json + '"';
}

std::string inQuotes(std::string_view text) {
    if (text.size() <= longestShown)
        return jsonString(text);
    std::size_t cut = longestShown;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80U) // not inside a UTF-8 letter
        --cut;
    return jsonString(std::string(text.substr(0, cut)) + "...");
}

bool sameWord(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> allowed) {
    if (allowed.empty())
        return "";
    typed = typed.substr(0, longestShown);
    const auto gap = [&](std::string_view word) { return editDistance(typed, word.substr(0, longestShown)); };
    const std::string_view likeliest = *std::ranges::min_element(allowed, {}, gap);
    if (gap(likeliest) <= std::min<std::size_t>(2, typed.size() / 2))
        return "; did you mean " + inQuotes(likeliest) + "?";

    constexpr std::size_t mostListed = 20;
    std::string list = "; choose from ";
    for (std::size_t i = 0; i < std::min(allowed.size(), mostListed); ++i)
        list += (i > 0 ? ", " : "") + inQuotes(allowed[i]);
    return allowed.size() > mostListed ? list + ", ..." : list;
}

} // namespace waymark
