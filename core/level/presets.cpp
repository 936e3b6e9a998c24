#include "core/level/presets.h"

#include "core/level/names.h"

namespace waymark {
namespace {

constexpr std::string_view characterName = "hero";

template <class T>
void provide(SharedList<T> &types, std::span<const T> ready, const std::string &name) {
    if (const auto found = std::ranges::find(ready, name, &T::name); found != ready.end() && !indexOf(types, name))
        types.edit().push_back(*found);
}

} // namespace

std::span<const UnitType> readyUnitTypes() {
    static const std::array<UnitType, 3> types{{
        {.name = "grunt", .speed = 80, .health = 30, .bounty = 5, .sprite = "grunt"},
        {.name = "runner", .speed = 170, .radius = 10, .health = 15, .bounty = 4, .sprite = "runner"},
        {.name = "tank", .speed = 45, .radius = 16, .health = 200, .bounty = 25, .sprite = "tank"},
    }};
    return types;
}

std::span<const TowerType> readyTowerTypes() {
    static const std::array<TowerType, 4> types{{
        {.name = "arrow", .reload = 0.7, .bulletSpeed = 420, .aim = Aim::Intercept, .cost = 50},
        {.name = "cannon",
         .range = 130,
         .reload = 1.8,
         .damage = 18,
         .bulletSpeed = 260,
         .aim = Aim::Intercept,
         .splash = 50,
         .cost = 90,
         .look = TowerLook::Cannon},
        {.name = "missile",
         .range = 220,
         .reload = 2.2,
         .damage = 45,
         .bulletSpeed = 240,
         .turnRate = 360,
         .target = Targeting::Strongest,
         .cost = 120,
         .look = TowerLook::Missile},
        {.name = "frost",
         .range = 120,
         .damage = 2,
         .splash = 36,
         .slow = 0.5,
         .slowFor = 2,
         .cost = 70,
         .look = TowerLook::Frost},
    }};
    return types;
}

std::size_t addRoute(Level &level, Route route) {
    route.name = freeName(level.routes, route.name.empty() ? "route" : route.name);
    level.routes.edit().push_back(std::move(route));
    addCharacter(level, level.routes.size() - 1);
    return level.routes.size() - 1;
}

std::size_t addCharacter(Level &level, std::size_t route) {
    const auto existing = std::ranges::find_if(
        level.unitTypes, [](const UnitType &type) { return !type.health && type.name.starts_with(characterName); });
    const std::string type =
        existing == level.unitTypes.end() ? freeName(level.unitTypes, std::string(characterName)) : existing->name;
    if (existing == level.unitTypes.end())
        level.unitTypes.edit().push_back({.name = type, .speed = 120});
    const Route &walked = level.routes[route];
    level.spawns.edit().push_back(
        {.unit = type, .route = walked.name, .end = walked.closed ? EndAction::Loop : EndAction::Stop});
    return level.spawns.size() - 1;
}

bool isUntouchedCharacter(const Spawn &spawn) {
    return spawn.unit.starts_with(characterName) && (spawn.end == EndAction::Stop || spawn.end == EndAction::Loop) &&
           spawn == Spawn{.unit = spawn.unit, .route = spawn.route, .end = spawn.end};
}

void setClosed(Level &level, std::size_t route, bool closed) {
    level.routes.edit(route).closed = closed;
    for (std::size_t i = 0; i < level.spawns.size(); ++i)
        if (level.spawns[i].route == level.routes[route].name && isUntouchedCharacter(level.spawns[i]))
            level.spawns.edit(i).end = closed ? EndAction::Loop : EndAction::Stop;
}

std::size_t addWave(Level &level, std::size_t route, const std::string &type) {
    constexpr double breather = 4;
    provideUnitType(level, type);
    Spawn wave{.unit = type, .route = level.routes[route].name, .count = 20, .end = EndAction::Leak};
    std::vector<Spawn> &spawns = level.spawns.edit();
    std::erase_if(spawns, [&](const Spawn &spawn) { return spawn.route == wave.route && isUntouchedCharacter(spawn); });
    for (const Spawn &earlier : spawns)
        if (earlier.route == wave.route && earlier.count > 1)
            wave.start = std::max(wave.start, std::ceil(earlier.start + earlier.count * earlier.interval + breather));
    spawns.push_back(wave);
    return spawns.size() - 1;
}

std::size_t addTower(Level &level, const std::string &type, Vec2 place) {
    provideTowerType(level, type);
    level.towers.edit().push_back({.type = type, .x = place.x, .y = place.y});
    return level.towers.size() - 1;
}

std::optional<TowerType> towerTypeNamed(const Level &level, const std::string &name) {
    SharedList<TowerType> types = level.towerTypes;
    provide(types, readyTowerTypes(), name);
    const auto index = indexOf(types, name);
    return index ? std::optional(types[*index]) : std::nullopt;
}

void provideUnitType(Level &level, const std::string &name) {
    provide(level.unitTypes, readyUnitTypes(), name);
}
void provideTowerType(Level &level, const std::string &name) {
    provide(level.towerTypes, readyTowerTypes(), name);
}

} // namespace waymark
