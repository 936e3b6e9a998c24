#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waymark {

struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::string text;
    std::string where; ///< Its line, or for an element made from JSON its name.

    [[nodiscard]] bool has(std::string_view key) const;
    /// Empty if it has none.
    [[nodiscard]] const std::string &operator[](std::string_view key) const;
    /// Throws an Error if it is there but is no number.
    [[nodiscard]] double number(std::string_view key, double otherwise = 0) const;
    [[nodiscard]] const Element *child(std::string_view childName) const;
    /// The memory that a copy takes.
    [[nodiscard]] std::size_t bytes() const;
    [[noreturn]] void refuse(const std::string &cause) const;
};

/// Throws an Error for broken XML, or for nesting or entities past the limits. It never opens another file.
[[nodiscard]] Element parseXml(std::string_view text);

/// Takes the next number off the front of `text`, with any spaces and commas before it.
/// As in SVG, "1.5.5-2" is three. False, with only those taken off, if there is none.
bool takeNumber(std::string_view &text, double &number);
/// All of `text`. Throws an Error at `element` if some is not a number.
[[nodiscard]] std::vector<double> numbersIn(std::string_view text, const Element &element);

} // namespace waymark
