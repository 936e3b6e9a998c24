#include "editor/cli/table.h"

#include "core/level/error.h"
#include "core/level/text.h"

#include <cstdio>

namespace waymark {
namespace {

std::string entryCsv(const Entry &entry) {
    const auto *text = std::get_if<std::string>(&entry);
    if (text == nullptr)
        return entryJson(entry);
    if (text->find_first_of(",\"\r\n") == std::string::npos)
        return *text;
    std::string quoted = "\"";
    for (const char letter : *text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::size_t widthOf(const std::string &text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        throw Error("standard output", "", "cannot be written");
}

std::string entryJson(const Entry &entry) {
    constexpr int decimals = 6;
    if (const auto *number = std::get_if<double>(&entry))
        return roundedText(*number, decimals);
    if (const auto *flag = std::get_if<bool>(&entry))
        return *flag ? "true" : "false";
    if (const auto *text = std::get_if<std::string>(&entry))
        return jsonString(*text);
    if (const auto *pair = std::get_if<Vec2>(&entry))
        return '[' + entryJson(pair->x) + ", " + entryJson(pair->y) + ']';
    return "";
}

std::string entryText(const Entry &entry) {
    if (const auto *number = std::get_if<double>(&entry))
        return roundedText(*number, 3);
    if (const auto *flag = std::get_if<bool>(&entry))
        return *flag ? "yes" : "no";
    if (const auto *pair = std::get_if<Vec2>(&entry))
        return entryText(pair->x) + ", " + entryText(pair->y);
    std::string text = std::holds_alternative<std::string>(entry) ? std::get<std::string>(entry) : "";
    std::ranges::replace_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return text;
}

Table::Table(Style style, std::vector<std::string> columns) : style_(style), columns_(std::move(columns)) {
    if (style_ == Style::JsonList)
        print("[");
    else
        add(std::vector<Entry>(columns_.begin(), columns_.end()));
}

void Table::add(std::span<const Entry> row) {
    std::string line;
    if (style_ == Style::Aligned) {
        std::ranges::transform(row, std::back_inserter(held_.emplace_back()), entryText);
    } else if (style_ == Style::Csv) {
        for (const Entry &entry : row)
            line += entryCsv(entry) + (&entry == &row.back() ? '\n' : ',');
        print(line);
    } else {
        for (std::size_t i = 0; i < row.size(); ++i)
            if (!std::holds_alternative<std::monostate>(row[i]))
                line += (line.empty() ? "" : ", ") + jsonString(columns_[i]) + ": " + entryJson(row[i]);
        print((empty_ ? "\n  {" : ",\n  {") + line + '}');
    }
    empty_ = false;
}

void Table::finish() {
    if (style_ == Style::JsonList)
        print(empty_ ? "]" : "\n]");
    std::vector<std::size_t> widths(columns_.size());
    for (const auto &row : held_)
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], widthOf(row[i]));
    for (const auto &row : held_) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i)
            line += row[i] + std::string(widths[i] - widthOf(row[i]) + 2, ' ');
        print(line.substr(0, line.find_last_not_of(' ') + 1) + '\n');
    }
}

} // namespace waymark
