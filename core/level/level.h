#pragma once

#include "core/geometry/direction.h"
#include "core/level/shared_list.h"

#include <optional>
#include <string>
#include <string_view>

// The level as a plain value. fields.cpp gives each member its key, unit, range and meaning.
// Objects refer to each other by name, as they do in the file.
namespace waymark {

/// The game's own data, as JSON text. Empty if there is none.
using Properties = std::string;

struct Waypoint {
    double x = 0;
    double y = 0;
    bool smooth = false;
    Vec2 in;
    Vec2 out;
    double speed = 1;
    double wait = 0;
    std::optional<Direction> face;
    std::string event;
    Properties properties;

    [[nodiscard]] Vec2 position() const { return {x, y}; }
    void moveTo(Vec2 place) {
        x = place.x;
        y = place.y;
    }
    bool operator==(const Waypoint &) const = default;
};

struct Route {
    std::string name;
    SharedList<Waypoint> points;
    bool closed = false;
    std::string color;
    bool navigate = false;
    bool hidden = false;
    bool locked = false;
    std::optional<int> mapObject;
    Properties properties;

    bool operator==(const Route &) const = default;
};

/// How to read the picture or Aseprite file that a unit type's `sprite` names.
struct Sheet {
    Vec2 frame;
    Vec2 origin;
    std::string rows;
    std::string stand;
    std::string walk;
    std::string run;
    bool facesLeft = false;
    double scale = 1;
    double stride = 64;
    Properties properties;

    bool operator==(const Sheet &) const = default;
};

struct UnitType {
    std::string name;
    double speed = 100;
    std::optional<double> accel;
    std::optional<double> decel;
    double runAbove = 150;
    double radius = 12;
    std::optional<double> health;
    double bounty = 0;
    std::string sprite;
    Sheet sheet;
    Properties properties;

    bool operator==(const UnitType &) const = default;
};

enum class EndAction : std::uint8_t { Stop, Leak, PingPong, Loop };

struct Spawn {
    std::string unit;
    std::string route;
    double start = 0;
    int count = 1;
    double interval = 1;
    EndAction end = EndAction::Stop;
    Properties properties;

    bool operator==(const Spawn &) const = default;
};

enum class Aim : std::uint8_t { Direct, Lead, Intercept, Homing };
enum class Targeting : std::uint8_t { First, Last, Nearest, Strongest, Weakest };
enum class TowerLook : std::uint8_t { Arrow, Cannon, Missile, Frost };

struct TowerType {
    std::string name;
    double range = 150;
    double reload = 1;
    double damage = 10;
    double bulletSpeed = 300;
    Aim aim = Aim::Homing;
    double leadTime = 1.0 / 60;
    double reaim = 0.05;
    std::optional<double> turnRate;
    std::optional<double> reach;
    Targeting target = Targeting::First;
    double splash = 0;
    double slow = 1;
    double slowFor = 0;
    double cost = 0;
    std::string upgrade;
    TowerLook look = TowerLook::Arrow;
    Properties properties;

    [[nodiscard]] double bulletReach() const { return reach.value_or(3 * range); }
    bool operator==(const TowerType &) const = default;
};

struct Tower {
    std::string name;
    std::string type;
    double x = 0;
    double y = 0;
    double at = 0;
    std::vector<double> upgrades;
    std::optional<int> mapObject;
    Properties properties;

    [[nodiscard]] Vec2 position() const { return {x, y}; }
    void moveTo(Vec2 place) {
        x = place.x;
        y = place.y;
    }
    bool operator==(const Tower &) const = default;
};

struct Grid {
    double cell = 32;
    SharedList<std::string> blocked;
    Properties properties;

    bool operator==(const Grid &) const = default;
};

enum class Ground : std::uint8_t { Meadow, Stone };

struct Level {
    std::string name;
    Vec2 size{1280, 720};
    std::string background;
    Ground ground = Ground::Meadow;
    std::optional<double> duration;
    std::optional<double> gold;
    std::optional<int> lives;
    Grid grid;
    SharedList<Route> routes;
    SharedList<UnitType> unitTypes;
    SharedList<Spawn> spawns;
    SharedList<TowerType> towerTypes;
    SharedList<Tower> towers;
    std::string map;
    std::vector<double> mapStamps;
    std::string exportTo;
    std::string exportAs;
    std::string exportRoute;
    Properties properties;

    bool operator==(const Level &) const = default;
};

} // namespace waymark
