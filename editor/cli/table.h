#pragma once

#include "core/geometry/vec2.h"

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace waymark {

/// An empty entry is left out of JSON.
using Entry = std::variant<std::monostate, double, bool, std::string, Vec2>;

[[nodiscard]] inline Entry entryOf(std::size_t count) {
    return static_cast<double>(count);
}

/// Throws an Error if standard output cannot take it.
void print(std::string_view text);

/// Prints rows to standard output. CSV and JSON go out as they come, so that a long listing needs no memory.
class Table {
public:
    enum class Style : std::uint8_t { Aligned, Csv, JsonList };

    Table(Style style, std::vector<std::string> columns);
    void add(std::span<const Entry> row);
    void add(std::initializer_list<Entry> row) { add(std::span(row)); }
    /// A JSON list ends with no new line, as more may follow it.
    void finish();

private:
    Style style_;
    std::vector<std::string> columns_;
    std::vector<std::vector<std::string>> held_;
    bool empty_ = true;
};

/// An entry as JSON, or as a person would read it.
[[nodiscard]] std::string entryJson(const Entry &entry);
[[nodiscard]] std::string entryText(const Entry &entry);

} // namespace waymark
