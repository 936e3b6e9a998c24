#pragma once

#include "core/level/level.h"

#include <span>

// Ready-made types, and the edits that use them so that nothing needs setting up first.
namespace waymark {

/// Grunt, runner and tank.
[[nodiscard]] std::span<const UnitType> readyUnitTypes();
/// Arrow, cannon, missile and frost.
[[nodiscard]] std::span<const TowerType> readyTowerTypes();

/// Adds `route` under a free name, with a character on it. Returns its index.
std::size_t addRoute(Level &level, Route route);
/// Adds one unit of the shared type that cannot die. Returns the spawn's index.
std::size_t addCharacter(Level &level, std::size_t route);
/// Whether a spawn is a character just as it was put on its route.
[[nodiscard]] bool isUntouchedCharacter(const Spawn &spawn);
/// Opens or closes a route. An untouched character goes round a closed one.
void setClosed(Level &level, std::size_t route, bool closed);

/// Adds a wave after those already on the route, in place of an untouched character. Returns the spawn's index.
/// `type` names one of the level's unit types, or a ready-made one.
std::size_t addWave(Level &level, std::size_t route, const std::string &type);
/// `type` names one of the level's tower types, or a ready-made one. Returns the tower's index.
std::size_t addTower(Level &level, const std::string &type, Vec2 place);

/// The level's tower type of that name, or else the ready-made one.
[[nodiscard]] std::optional<TowerType> towerTypeNamed(const Level &level, const std::string &name);
/// Adds the ready-made type of that name, if there is one and the level has none so named.
void provideUnitType(Level &level, const std::string &name);
void provideTowerType(Level &level, const std::string &name);

} // namespace waymark
