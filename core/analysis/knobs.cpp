#include "core/analysis/knobs.h"

#include "core/level/error.h"
#include "core/level/names.h"
#include "core/level/text.h"

namespace waymark {
namespace {

template <class T>
std::vector<std::string_view> numberKeys() {
    std::vector<std::string_view> keys;
    for (const Field<T> &field : fieldsOf<T>())
        if (!field.bookkeeping && (field.kind == FieldKind::Number || field.kind == FieldKind::Whole))
            keys.push_back(field.key);
    return keys;
}

template <class T>
std::string nameOrIndex(const SharedList<T> &list, std::size_t index) {
    if constexpr (requires { T::name; })
        if (!list[index].name.empty())
            return list[index].name;
    return std::to_string(index);
}

template <class T>
std::size_t findItem(const SharedList<T> &list, std::string_view name, const std::string &key) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < list.size(); ++i)
        if (names.emplace_back(nameOrIndex(list, i)) == name)
            return i;
    if (const auto index = parseNumber(name);
        index && *index >= 0 && *index < static_cast<double>(list.size()) && *index == std::floor(*index))
        return static_cast<std::size_t>(*index);
    throw Error("", key,
                "there is no " + inQuotes(name) + " in that list" +
                    suggestion(name, std::vector<std::string_view>(names.begin(), names.end())));
}

/// `reach` finds the same object in a level that is being changed.
template <class T, class Reach>
Knob knobOf(const T &object, Reach reach, const std::string &key) {
    const std::string_view name = std::string_view(key).substr(key.rfind('.') + 1);
    const std::vector<std::string_view> numbers = numberKeys<T>();
    if (std::ranges::find(numbers, name) == numbers.end())
        throw Error("", key, "there is no number " + inQuotes(name) + " to vary" + suggestion(name, numbers));
    const Field<T> *field = findField<T>(name);
    const Value value = field->get(object);
    return {key, field, value == Value{} ? std::nullopt : std::optional(std::get<double>(value)),
            [field, reach](Level &level, double number) { field->set(reach(level), number); }};
}

template <class Visit>
void forEachList(Visit visit) {
    visit("unitTypes", &Level::unitTypes);
    visit("towerTypes", &Level::towerTypes);
    visit("spawns", &Level::spawns);
    visit("towers", &Level::towers);
}

} // namespace

Knob findKnob(const Level &level, const std::string &key) {
    const std::size_t first = key.find('.');
    if (first == std::string::npos)
        return knobOf(level, [](Level &changed) -> Level & { return changed; }, key);
    const std::string list = key.substr(0, first);
    // Names may hold dots, so the name is all that lies between the list and the field.
    const std::string name = key.substr(first + 1, key.rfind('.') - first - 1);
    if (const std::size_t points = name.rfind(".points."); list == "routes" && points != std::string::npos) {
        const std::size_t route = findItem(level.routes, name.substr(0, points), key);
        const std::size_t point = findItem(level.routes[route].points, name.substr(name.rfind('.') + 1), key);
        return knobOf(
            level.routes[route].points[point],
            [=](Level &changed) -> Waypoint & { return changed.routes.edit(route).points.edit(point); }, key);
    }

    std::optional<Knob> knob;
    forEachList([&](std::string_view listKey, auto member) {
        if (listKey == list) {
            const std::size_t index = findItem(level.*member, name, key);
            knob = knobOf((level.*member)[index],
                          [=](Level &changed) -> auto & { return (changed.*member).edit(index); }, key);
        }
    });
    if (!knob)
        throw Error("", key,
                    "a key looks like unitTypes.NAME.speed, towerTypes.NAME.range, spawns.0.count, towers.0.x, "
                    "routes.NAME.points.0.wait or gold");
    return *knob;
}

std::vector<std::string> knobKeys(const Level &level) {
    constexpr std::size_t mostListed = 40;
    std::vector<std::string> keys;
    forEachList([&]<class T>(const std::string &listKey, SharedList<T> Level::*member) {
        for (std::size_t i = 0; i < std::min((level.*member).size(), mostListed); ++i)
            for (const std::string_view field : numberKeys<T>())
                keys.push_back(listKey + '.' + nameOrIndex(level.*member, i) + '.' + std::string(field));
    });
    for (const std::string_view field : numberKeys<Level>())
        keys.emplace_back(field);
    return keys;
}

} // namespace waymark
