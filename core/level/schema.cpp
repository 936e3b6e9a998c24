#include "core/level/schema.h"

#include "core/level/fields.h"
#include "core/level/level_json.h"

#include <nlohmann/json.hpp>

namespace waymark {
namespace {

using Json = nlohmann::ordered_json;

Json numberJson(double number) {
    return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json numberSchema(const char *type, const Range &range) {
    return {{"type", type},
            {range.aboveMin ? "exclusiveMinimum" : "minimum", numberJson(range.min)},
            {"maximum", numberJson(range.max)}};
}

/// The list is what a text editor offers, and the pattern allows any letter case.
Json wordSchema(std::span<const std::string_view> words) {
    std::string pattern;
    for (const std::string_view word : words) {
        pattern += pattern.empty() ? "^(" : "|";
        for (const char letter : word)
            pattern += {'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'};
    }
    return {{"type", "string"},
            {"anyOf", {{{"enum", std::vector(words.begin(), words.end())}}, {{"pattern", pattern + ")$"}}}}};
}

Json valueSchema(const FieldInfo &field) {
    switch (field.kind) {
    case FieldKind::Number:
        return numberSchema("number", field.range);
    case FieldKind::Whole:
    case FieldKind::Compass:
        return numberSchema("integer", field.range);
    case FieldKind::Flag:
        return {{"type", "boolean"}};
    case FieldKind::Word:
        return wordSchema(field.words);
    case FieldKind::Pair:
        return {{"type", "array"}, {"items", numberSchema("number", field.range)}, {"minItems", 2}, {"maxItems", 2}};
    case FieldKind::Numbers:
        return {{"type", "array"}, {"items", numberSchema("number", field.range)}};
    case FieldKind::Color:
        return {{"type", "string"}, {"pattern", "^([a-zA-Z]*|#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8}))$"}};
    default:
        return field.required ? Json{{"type", "string"}, {"minLength", 1}} : Json{{"type", "string"}};
    }
}

Json schemaOf(const std::string & /*row*/) {
    return {{"type", "string"}, {"pattern", "^[.#]*$"}, {"maxLength", limits::cellsPerSide}};
}

template <class T>
Json schemaOf(const SharedList<T> &list);

template <class T>
Json schemaOf(const T &defaults) {
    Json keys = Json::object();
    Json required = Json::array();
    for (const Field<T> &field : fieldsOf<T>()) {
        Json &key = keys[field.key] = valueSchema(field);
        key["description"] = std::string(field.help) + (field.unit.empty() ? "" : " (" + std::string(field.unit) + ')');
        if (field.required)
            required.push_back(field.key);
        else if (const Value value = field.get(defaults); !std::holds_alternative<std::monostate>(value))
            key["default"] = Json::parse(valueJson(field, value));
    }
    keys["properties"] = {{"description", "The game's own data, which is kept untouched."}};
    forEachChild(defaults, [&](std::string_view key, const auto &child) { keys[key] = schemaOf(child); });
    if constexpr (std::is_same_v<T, Route>) {
        required.push_back("points");
        keys["points"]["minItems"] = 1;
    }
    return {{"type", "object"}, {"required", required}, {"additionalProperties", false}, {"properties", keys}};
}

template <class T>
Json schemaOf(const SharedList<T> & /*list*/) {
    return {{"type", "array"}, {"items", schemaOf(T{})}};
}

} // namespace

std::string levelSchema() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Waymark level"}};
    schema.update(schemaOf(Level{}));
    schema["required"].push_back("waymark");
    schema["properties"]["waymark"] = {{"const", formatVersion}, {"description", "The format version."}};
    return schema.dump(2) + '\n';
}

} // namespace waymark
