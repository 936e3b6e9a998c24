#pragma once

#include "core/level/level.h"
#include "core/level/limits.h"

#include <span>
#include <variant>

// One table per kind of object drives the file, the range checks and the inspector.
namespace waymark {

/// Any field's value. Nothing means that an optional field is unset; a word or a direction is its index.
using Value = std::variant<std::monostate, double, bool, std::string, Vec2, std::vector<double>>;

enum class FieldKind : std::uint8_t {
    Number,
    Whole,
    Flag,
    Text,
    Color,
    File,
    Word,
    Compass,
    Pair,
    Numbers,
    RouteName,
    UnitTypeName,
    TowerTypeName
};

[[nodiscard]] constexpr bool holdsText(FieldKind kind) {
    using enum FieldKind;
    return kind == Text || kind == Color || kind == File || kind == RouteName || kind == UnitTypeName ||
           kind == TowerTypeName;
}

struct Range {
    double min = 0;
    double max = limits::anyNumber;
    bool aboveMin = false;

    [[nodiscard]] bool holds(double value) const { return (aboveMin ? value > min : value >= min) && value <= max; }
};

struct FieldInfo {
    std::string_view key;
    std::string_view label;
    FieldKind kind = FieldKind::Number;
    std::string_view unit;
    Range range;
    std::span<const std::string_view> words;
    bool required = false;
    std::string_view unset; ///< What it means to leave the field out, where that is not a plain default.
    std::string_view help;
    bool bookkeeping = false; ///< Kept by the editor, and not for the designer to see.
};

template <class T>
struct Field : FieldInfo {
    Value (*get)(const T &) = nullptr;
    void (*set)(T &, const Value &) = nullptr;
};

/// The plain fields of a T, in the order in which they are saved. Lists, nested objects and properties are not fields.
template <class T>
[[nodiscard]] std::span<const Field<T>> fieldsOf();

template <class T>
[[nodiscard]] const Field<T> *findField(std::string_view key) {
    const auto fields = fieldsOf<T>();
    const auto found = std::ranges::find(fields, key, &FieldInfo::key);
    return found == fields.end() ? nullptr : &*found;
}

/// Calls `visit(key, member)` for each list or object nested in a T, in the order in which they are saved.
template <class T, class Visit>
void forEachChild(T &object, Visit visit) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, Level>) {
        visit("grid", object.grid);
        visit("routes", object.routes);
        visit("unitTypes", object.unitTypes);
        visit("spawns", object.spawns);
        visit("towerTypes", object.towerTypes);
        visit("towers", object.towers);
    } else if constexpr (std::is_same_v<Plain, Grid>) {
        visit("blocked", object.blocked);
    } else if constexpr (std::is_same_v<Plain, Route>) {
        visit("points", object.points);
    } else if constexpr (std::is_same_v<Plain, UnitType>) {
        visit("sheet", object.sheet);
    }
}

[[nodiscard]] std::string_view nameOf(EndAction end);
[[nodiscard]] std::string_view nameOf(Aim aim);
[[nodiscard]] std::string_view nameOf(TowerLook look);

} // namespace waymark
