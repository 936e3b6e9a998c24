#include "core/level/validation.h"

#include "core/level/error.h"
#include "core/level/names.h"
#include "core/level/text.h"

namespace waymark {
namespace {

[[noreturn]] void refuse(const std::string &path, const std::string &cause) {
    throw Error("", path, cause);
}

std::string itemPath(std::string_view list, std::size_t index) {
    return std::string(list) + '[' + std::to_string(index) + ']';
}

std::string boundText(double bound, const FieldInfo &field) {
    if (bound == limits::seconds)
        return "24 hours (86,400 s)";
    if (bound == limits::shortestPeriod)
        return "1 ms (0.001 s)";
    const double size = std::abs(bound);
    const std::string digits = size < limits::anyNumber ? groupedText(static_cast<std::size_t>(size)) : exactText(size);
    return (bound < 0 ? "-" : "") + digits + (field.unit.empty() || bound == 0 ? "" : " " + std::string(field.unit));
}

std::optional<std::string> faultInNumber(const FieldInfo &field, double number) {
    const Range &range = field.range;
    const bool whole = field.kind == FieldKind::Whole || field.kind == FieldKind::Compass;
    if (range.holds(number) && (!whole || number == std::floor(number)))
        return std::nullopt;
    const std::string found = ", but is " + exactText(number);
    if (range.holds(number))
        return "must be a whole number" + found;
    if (number > range.max)
        return "must be within the limit of " + boundText(range.max, field) + found;
    return (range.aboveMin ? "must be above " : "must be at least ") + boundText(range.min, field) + found;
}

bool isColor(std::string_view text) {
    if (!text.starts_with('#'))
        return text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos;
    return (text.size() == 4 || text.size() == 7 || text.size() == 9) &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

template <class T>
void checkFields(const T &object, const T &known);

void checkChild(std::string_view key, const SharedList<std::string> &rows, const SharedList<std::string> &known) {
    if (rows.sharesWith(known))
        return;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i >= limits::cellsPerSide || rows[i].size() > limits::cellsPerSide)
            refuse(itemPath(key, i), "more cells than the limit of 4096 x 4096");
        if (const std::size_t column = rows[i].find_first_not_of(".#"); column != std::string::npos)
            refuse(itemPath(key, i),
                   "a row holds only . and #, but letter " + std::to_string(column + 1) + " is neither");
    }
}

template <class T>
void checkChild(std::string_view key, const T &object, const T &known) {
    try {
        checkFields(object, known);
    } catch (const Error &fault) {
        refuse(std::string(key) + '.' + fault.place(), fault.cause());
    }
}

template <class T>
void checkChild(std::string_view key, const SharedList<T> &list, const SharedList<T> &known) {
    if (list.sharesWith(known))
        return;
    if (list.size() > limits::listItems)
        refuse(std::string(key), "more items than the limit of " + groupedText(limits::listItems));
    static const T blank;
    for (std::size_t i = 0; i < list.size(); ++i) {
        try {
            if (i >= known.size() || list[i] != known[i])
                checkFields(list[i], i < known.size() ? known[i] : blank);
        } catch (const Error &fault) {
            refuse(itemPath(key, i) + '.' + fault.place(), fault.cause());
        }
    }
}

template <class T>
void checkFields(const T &object, const T &known) {
    for (const Field<T> &field : fieldsOf<T>())
        if (const auto fault = faultIn(field, field.get(object)))
            refuse(std::string(field.key), *fault);
    forEachChild(object, [&]<class Child>(std::string_view key, const Child &child) {
        forEachChild(known, [&]<class Known>(std::string_view /*key*/, const Known &knownChild) {
            if constexpr (std::is_same_v<Child, Known>)
                checkChild(key, child, knownChild);
        });
    });
}

template <class T>
NameIndex uniqueNames(std::string_view key, const SharedList<T> &list) {
    NameIndex index;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i].name.empty())
            continue;
        if (const auto [first, added] = index.emplace(list[i].name, i); !added)
            refuse(itemPath(key, i) + ".name",
                   "the name " + inQuotes(list[i].name) + " is already used by " + itemPath(key, first->second));
    }
    return index;
}

[[noreturn]] void refuseReference(const std::string &path, const std::string &noun, const std::string &name,
                                  const NameIndex &index) {
    std::vector<std::string_view> names;
    for (const auto &entry : index)
        names.push_back(entry.first);
    std::ranges::sort(names);
    refuse(path, "there is no " + noun + " named " + inQuotes(name) + suggestion(name, names));
}

void checkRoutes(const Level &level) {
    std::size_t points = 0;
    for (std::size_t i = 0; i < level.routes.size(); ++i) {
        if (level.routes[i].points.empty())
            refuse(itemPath("routes", i) + ".points", "a route needs at least one point");
        if ((points += level.routes[i].points.size()) > limits::points)
            refuse(itemPath("routes", i) + ".points", "more points than the limit of " + groupedText(limits::points));
    }
}

void checkSpawns(const Level &level) {
    const NameIndex routes = uniqueNames("routes", level.routes);
    const NameIndex types = uniqueNames("unitTypes", level.unitTypes);
    std::size_t units = 0;
    for (std::size_t i = 0; i < level.spawns.size(); ++i) {
        const Spawn &spawn = level.spawns[i];
        if (!types.contains(spawn.unit))
            refuseReference(itemPath("spawns", i) + ".unit", "unit type", spawn.unit, types);
        if (!routes.contains(spawn.route))
            refuseReference(itemPath("spawns", i) + ".route", "route", spawn.route, routes);
        if ((units += spawn.count) > limits::units)
            refuse(itemPath("spawns", i) + ".count",
                   "more units in all than the limit of " + groupedText(limits::units));
    }
}

void checkTowers(const Level &level) {
    if (level.towers.size() > limits::towers)
        refuse("towers", "more towers than the limit of " + groupedText(limits::towers));
    uniqueNames("towers", level.towers);
    const NameIndex types = uniqueNames("towerTypes", level.towerTypes);
    for (std::size_t i = 0; i < level.towerTypes.size(); ++i)
        if (const std::string &upgrade = level.towerTypes[i].upgrade; !upgrade.empty() && !types.contains(upgrade))
            refuseReference(itemPath("towerTypes", i) + ".upgrade", "tower type", upgrade, types);

    for (std::size_t i = 0; i < level.towers.size(); ++i) {
        const Tower &tower = level.towers[i];
        if (!types.contains(tower.type))
            refuseReference(itemPath("towers", i) + ".type", "tower type", tower.type, types);
        const TowerType *type = &level.towerTypes[types.at(tower.type)];
        for (std::size_t step = 0; step < tower.upgrades.size(); ++step) {
            if (type->upgrade.empty())
                refuse(itemPath("towers", i) + itemPath(".upgrades", step),
                       "the tower type " + inQuotes(type->name) + " has no upgrade");
            type = &level.towerTypes[types.at(type->upgrade)];
        }
    }
}

void checkGridSize(const Level &level) {
    const bool used = !level.grid.blocked.empty() || std::ranges::any_of(level.routes, &Route::navigate);
    const double cells = std::max(level.size.x, level.size.y) / level.grid.cell;
    if ((used || level.grid.cell != Grid{}.cell) && cells > limits::cellsPerSide)
        refuse("grid.cell", "the level's size needs more cells than the limit of 4096 x 4096");
}

} // namespace

std::optional<std::string> faultIn(const FieldInfo &field, const Value &value) {
    if (const auto *number = std::get_if<double>(&value))
        return faultInNumber(field, *number);
    if (const auto *pair = std::get_if<Vec2>(&value))
        return faultInNumber(field, field.range.holds(pair->x) ? pair->y : pair->x);
    if (const auto *numbers = std::get_if<std::vector<double>>(&value)) {
        const auto wrong = std::ranges::find_if_not(*numbers, [&](double n) { return field.range.holds(n); });
        return wrong == numbers->end() ? std::nullopt : faultInNumber(field, *wrong);
    }
    if (const auto *text = std::get_if<std::string>(&value)) {
        if (field.required && text->empty())
            return "must not be empty";
        if (field.kind == FieldKind::Color && !isColor(*text))
            return "must be a colour such as \"#4cc2ff\", but is " + inQuotes(*text);
    }
    return std::nullopt;
}

void validate(const Level &level, const Level &known) {
    checkFields(level, known);
    checkRoutes(level);
    checkSpawns(level);
    checkTowers(level);
    checkGridSize(level);
}

} // namespace waymark
