#pragma once

#include "core/level/error.h"
#include "core/level/json_tree.h"
#include "core/level/text.h"

#include <cmath>
#include <vector>

// For other programs' JSON, where unknown keys are no fault and null means absent.
namespace waymark {

using JsonNode = JsonTree::Node;

[[nodiscard]] inline std::optional<JsonNode> present(JsonNode object, std::string_view key) {
    const auto found = object.find(key);
    return found && found->kind() != JsonTree::Kind::Null ? found : std::nullopt;
}

[[nodiscard]] inline JsonNode required(JsonNode object, std::string_view key) {
    if (const auto found = present(object, key))
        return *found;
    throw Error("", object.place(), "the key " + inQuotes(key) + " is missing");
}

[[nodiscard]] inline double numberOf(JsonNode node) {
    if (node.kind() != JsonTree::Kind::Number || std::abs(node.number()) > 1e9)
        throw Error("", node.place(), "expected a number up to 1,000,000,000");
    return node.number();
}

[[nodiscard]] inline double numberIn(JsonNode object, std::string_view key) {
    return numberOf(required(object, key));
}

[[nodiscard]] inline double numberIn(JsonNode object, std::string_view key, double otherwise) {
    return present(object, key) ? numberIn(object, key) : otherwise;
}

[[nodiscard]] inline std::string textIn(JsonNode object, std::string_view key) {
    return std::string(present(object, key) ? required(object, key).text() : "");
}
[[nodiscard]] inline bool flagIn(JsonNode object, std::string_view key, bool otherwise = false) {
    return present(object, key) ? required(object, key).flag() : otherwise;
}

/// Empty if the list is absent.
[[nodiscard]] inline std::vector<JsonNode> itemsIn(JsonNode object, std::string_view key) {
    std::vector<JsonNode> items;
    if (const auto list = object.find(key))
        for (const JsonNode item : *list)
            items.push_back(item);
    return items;
}

[[nodiscard]] inline std::vector<double> numbersIn(JsonNode object, std::string_view key, std::size_t least) {
    std::vector<double> numbers;
    for (const JsonNode item : required(object, key))
        numbers.push_back(numberOf(item));
    if (numbers.size() < least)
        throw Error("", required(object, key).place(), "expected at least " + std::to_string(least) + " numbers");
    return numbers;
}

} // namespace waymark
