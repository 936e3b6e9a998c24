#include "core/level/fields.h"

#include <tuple>

namespace waymark {
namespace {

template <class T>
Value toValue(const T &member) {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, int>)
        return static_cast<double>(member);
    else
        return member;
}

template <class T>
Value toValue(const std::optional<T> &member) {
    return member ? toValue(*member) : Value{};
}

template <class T>
void assign(T &member, const Value &value) {
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, int>)
        member = static_cast<T>(static_cast<int>(std::get<double>(value)));
    else
        member = std::get<T>(value);
}

template <class T>
void assign(std::optional<T> &member, const Value &value) {
    if (std::holds_alternative<std::monostate>(value))
        member.reset();
    else
        assign(member.emplace(), value);
}

template <class Object, class Member>
Object ownerOf(Member Object::*);

template <auto Member, class Object = decltype(ownerOf(Member))>
constexpr Field<Object> field(const FieldInfo &info) {
    return {info, [](const Object &object) { return toValue(object.*Member); },
            [](Object &object, const Value &value) { assign(object.*Member, value); }};
}

using enum FieldKind;

constexpr Range positive{.aboveMin = true};
constexpr Range coordinate{-limits::coordinate, limits::coordinate};
constexpr Range extent{0, limits::coordinate, true};
constexpr Range moment{0, limits::seconds};
constexpr Range period{.min = limits::shortestPeriod};

constexpr std::array<std::string_view, 4> endWords{"stop", "leak", "pingpong", "loop"};
constexpr std::array<std::string_view, 4> aimWords{"direct", "lead", "intercept", "homing"};
constexpr std::array<std::string_view, 5> targetWords{"first", "last", "nearest", "strongest", "weakest"};
constexpr std::array<std::string_view, 2> groundWords{"meadow", "stone"};
constexpr std::array<std::string_view, 4> lookWords{"arrow", "cannon", "missile", "frost"};

// clang-format off: a row reads best as its facts and then its help
constexpr FieldInfo nameInfo{.key = "name", .label = "Name", .kind = Text, .required = true,
    .help = "Unique in its list. Renaming updates every reference."};
constexpr FieldInfo xInfo{.key = "x", .label = "X", .unit = "px", .range = coordinate, .required = true,
    .help = "From the left edge of the level."};
constexpr FieldInfo yInfo{.key = "y", .label = "Y", .unit = "px", .range = coordinate, .required = true,
    .help = "Down from the top edge of the level."};

constexpr FieldInfo mapObjectInfo{.key = "mapObject", .kind = Whole, .range = {0, 1e9},
    .help = "The id of the object that it came from in the level's map.", .bookkeeping = true};

constexpr std::array levelFields{
    field<&Level::name>({.key = "name", .label = "Name", .kind = Text, .help = "The level's title."}),
    field<&Level::size>({.key = "size", .label = "Size", .kind = Pair, .unit = "px", .range = extent,
        .help = "Width and height of the level."}),
    field<&Level::background>({.key = "background", .label = "Background", .kind = File, .unset = "None",
        .help = "A picture or a Tiled map to draw over, at its own size."}),
    field<&Level::ground>({.key = "ground", .label = "Ground", .kind = Word, .words = groundWords,
        .help = "What is drawn where there is no background picture."}),
    field<&Level::duration>({.key = "duration", .label = "Duration", .unit = "s", .range = moment, .unset = "Automatic",
        .help = "How long a run lasts. Automatic waits for every unit."}),
    field<&Level::gold>({.key = "gold", .label = "Gold", .unset = "All is free",
        .help = "Gold at the start. With it, towers wait until they can be paid for."}),
    field<&Level::lives>({.key = "lives", .label = "Lives", .kind = Whole, .range = {0, 1e9}, .unset = "Not counted",
        .help = "Each unit that leaks costs one."}),
    field<&Level::map>({.key = "map", .kind = File, .help = "The Tiled map that it came from.", .bookkeeping = true}),
    field<&Level::mapStamps>({.key = "mapStamps", .kind = Numbers,
        .help = "A checksum of each line and tower of that map, as it was when read.", .bookkeeping = true}),
    field<&Level::exportTo>({.key = "exportTo", .kind = File, .help = "The file last exported.", .bookkeeping = true}),
    field<&Level::exportAs>({.key = "exportAs", .kind = Text, .help = "That file's format.", .bookkeeping = true}),
    field<&Level::exportRoute>({.key = "exportRoute", .kind = Text,
        .help = "The route exported, where that format holds only one.", .bookkeeping = true}),
};

constexpr std::array gridFields{
    field<&Grid::cell>({.key = "cell", .label = "Grid cell", .unit = "px", .range = extent,
        .help = "The side of a cell, for snapping and walls."}),
};

constexpr std::array routeFields{
    field<&Route::name>(nameInfo),
    field<&Route::closed>({.key = "closed", .label = "Closed", .kind = Flag,
        .help = "Adds a leg from the last point to the first."}),
    field<&Route::color>({.key = "color", .label = "Colour", .kind = Color, .unset = "Automatic",
        .help = "How the route is drawn in the editor."}),
    field<&Route::navigate>({.key = "navigate", .label = "Navigate", .kind = Flag,
        .help = "Finds its own way between its points, round walls and towers."}),
    field<&Route::hidden>({.key = "hidden", .label = "Hidden", .kind = Flag,
        .help = "Not drawn. Its units still walk it."}),
    field<&Route::locked>({.key = "locked", .label = "Locked", .kind = Flag,
        .help = "Cannot be picked or moved on the canvas."}),
    field<&Route::mapObject>(mapObjectInfo),
};

constexpr std::array waypointFields{
    field<&Waypoint::x>(xInfo),
    field<&Waypoint::y>(yInfo),
    field<&Waypoint::smooth>({.key = "smooth", .label = "Smooth", .kind = Flag,
        .help = "Curves through the point, following its neighbours."}),
    field<&Waypoint::in>({.key = "in", .label = "Handle in", .kind = Pair, .unit = "px", .range = coordinate,
        .help = "Bends the leg that ends here: dx and dy from the point."}),
    field<&Waypoint::out>({.key = "out", .label = "Handle out", .kind = Pair, .unit = "px", .range = coordinate,
        .help = "Bends the leg that starts here: dx and dy from the point."}),
    field<&Waypoint::speed>({.key = "speed", .label = "Leg speed", .unit = "×", .range = positive,
        .help = "Multiplies the unit's speed on the leg that starts here."}),
    field<&Waypoint::wait>({.key = "wait", .label = "Wait", .unit = "s", .range = moment,
        .help = "How long a unit stands here at each arrival."}),
    field<&Waypoint::face>({.key = "face", .label = "Face", .kind = Compass, .range = {0, directionCount - 1},
        .words = directionNames, .unset = "As it arrived", .help = "The way a unit looks while it waits here."}),
    field<&Waypoint::event>({.key = "event", .label = "Event", .kind = Text, .unset = "None",
        .help = "A name that the game is told at each arrival."}),
};

constexpr std::array unitTypeFields{
    field<&UnitType::name>(nameInfo),
    field<&UnitType::speed>({.key = "speed", .label = "Speed", .unit = "px/s",
        .help = "Top speed, measured along the route."}),
    field<&UnitType::accel>({.key = "accel", .label = "Acceleration", .unit = "px/s²", .range = positive,
        .unset = "Instant", .help = "How quickly it gains speed."}),
    field<&UnitType::decel>({.key = "decel", .label = "Braking", .unit = "px/s²", .range = positive,
        .unset = "Instant", .help = "How quickly it slows for a slower leg, a wait or a stop."}),
    field<&UnitType::runAbove>({.key = "runAbove", .label = "Runs above", .unit = "px/s",
        .help = "Faster than this, walking becomes running."}),
    field<&UnitType::radius>({.key = "radius", .label = "Radius", .unit = "px",
        .help = "A bullet this near its centre hits it."}),
    field<&UnitType::health>({.key = "health", .label = "Health", .unit = "hp", .range = positive,
        .unset = "Cannot die", .help = "The damage that kills it."}),
    field<&UnitType::bounty>({.key = "bounty", .label = "Bounty", .unit = "gold", .help = "Paid when it is killed."}),
    field<&UnitType::sprite>({.key = "sprite", .label = "Sprite", .kind = File, .unset = "Automatic",
        .help = "hero, grunt, runner, tank, or your own sheet or Aseprite file."}),
};

constexpr std::array sheetFields{
    field<&Sheet::frame>({.key = "frame", .label = "Frame size", .kind = Pair, .unit = "px",
        .range = {0, limits::coordinate}, .help = "One cell of the grid. 0, 0 takes the whole picture."}),
    field<&Sheet::origin>({.key = "origin", .label = "First cell", .kind = Pair, .unit = "cells",
        .range = {0, limits::coordinate}, .help = "The column and row at which this character's block starts."}),
    field<&Sheet::rows>({.key = "rows", .label = "Rows face", .kind = Text, .unset = "One row",
        .help = "Each row's direction from the top, as in S W E N. A missing side is mirrored."}),
    field<&Sheet::stand>({.key = "stand", .label = "Stand", .kind = Text, .unset = "Automatic",
        .help = "The columns to play, counted from 0, or an Aseprite tag."}),
    field<&Sheet::walk>({.key = "walk", .label = "Walk", .kind = Text, .unset = "Automatic",
        .help = "The columns to play, as in 0 1 2 1 or 1-8, or an Aseprite tag."}),
    field<&Sheet::run>({.key = "run", .label = "Run", .kind = Text, .unset = "Automatic",
        .help = "The columns to play, or an Aseprite tag. Without any it uses the walk."}),
    field<&Sheet::facesLeft>({.key = "facesLeft", .label = "Drawn facing left", .kind = Flag,
        .help = "For art with one side only, which is otherwise taken to face right."}),
    field<&Sheet::scale>({.key = "scale", .label = "Scale", .unit = "×", .range = {0, 100, true},
        .help = "Level pixels for each pixel of the sheet."}),
    field<&Sheet::stride>({.key = "stride", .label = "Stride", .unit = "px", .range = positive,
        .help = "The distance walked in one whole cycle of steps."}),
};

constexpr std::array spawnFields{
    field<&Spawn::unit>({.key = "unit", .label = "Unit", .kind = UnitTypeName, .required = true,
        .help = "The type of unit that appears."}),
    field<&Spawn::route>({.key = "route", .label = "Route", .kind = RouteName, .required = true,
        .help = "The route that it walks."}),
    field<&Spawn::start>({.key = "start", .label = "Start", .unit = "s", .range = moment,
        .help = "When the first unit appears."}),
    field<&Spawn::count>({.key = "count", .label = "Count", .kind = Whole, .range = {1, limits::units},
        .help = "One for a character, many for a wave."}),
    field<&Spawn::interval>({.key = "interval", .label = "Interval", .unit = "s",
        .help = "The time from one unit to the next."}),
    field<&Spawn::end>({.key = "end", .label = "At the end", .kind = Word, .words = endWords,
        .help = "Stand there, leave and cost a life, walk back, or go round again."}),
};

constexpr std::array towerTypeFields{
    field<&TowerType::name>(nameInfo),
    field<&TowerType::range>({.key = "range", .label = "Range", .unit = "px", .range = positive,
        .help = "It fires when a unit's centre is this near."}),
    field<&TowerType::reload>({.key = "reload", .label = "Reload", .unit = "s", .range = period,
        .help = "The time from one shot to the next."}),
    field<&TowerType::damage>({.key = "damage", .label = "Damage", .unit = "hp", .help = "Health taken by each hit."}),
    field<&TowerType::bulletSpeed>({.key = "bulletSpeed", .label = "Bullet speed", .unit = "px/s", .range = positive,
        .help = "The same however far the target is."}),
    field<&TowerType::aim>({.key = "aim", .label = "Aim", .kind = Word, .words = aimWords,
        .help = "At the target, a little ahead, where they will meet, or steering in flight."}),
    field<&TowerType::leadTime>({.key = "leadTime", .label = "Lead time", .unit = "s",
        .help = "How far ahead lead and homing bullets aim."}),
    field<&TowerType::reaim>({.key = "reaim", .label = "Aim again", .unit = "s", .range = period,
        .help = "How often a homing bullet steers."}),
    field<&TowerType::turnRate>({.key = "turnRate", .label = "Turn rate", .unit = "°/s", .unset = "Unlimited",
        .help = "How sharply a homing bullet can steer."}),
    field<&TowerType::reach>({.key = "reach", .label = "Reach", .unit = "px", .range = positive, .unset = "3 × range",
        .help = "A bullet that has flown this far is a miss."}),
    field<&TowerType::target>({.key = "target", .label = "Target", .kind = Word, .words = targetWords,
        .help = "Which unit in range it picks at each shot."}),
    field<&TowerType::splash>({.key = "splash", .label = "Splash", .unit = "px",
        .help = "Units this near the target are hit too."}),
    field<&TowerType::slow>({.key = "slow", .label = "Slow", .unit = "×", .range = {0, 1, true},
        .help = "A unit that is hit moves at this share of its pace."}),
    field<&TowerType::slowFor>({.key = "slowFor", .label = "Slow for", .unit = "s", .help = "How long a slow lasts."}),
    field<&TowerType::cost>({.key = "cost", .label = "Cost", .unit = "gold",
        .help = "The price to build it, or to upgrade to it."}),
    field<&TowerType::upgrade>({.key = "upgrade", .label = "Upgrade", .kind = TowerTypeName, .unset = "None",
        .help = "The type that it can become."}),
    field<&TowerType::look>({.key = "look", .label = "Look", .kind = Word, .words = lookWords,
        .help = "How it is drawn. This changes no result."}),
};

constexpr std::array towerFields{
    field<&Tower::name>({.key = "name", .label = "Name", .kind = Text, .unset = "None",
        .help = "Optional, and unique among towers."}),
    field<&Tower::type>({.key = "type", .label = "Type", .kind = TowerTypeName, .required = true,
        .help = "Towers of one type share its range, aim and bullets."}),
    field<&Tower::x>(xInfo),
    field<&Tower::y>(yInfo),
    field<&Tower::at>({.key = "at", .label = "Bought at", .unit = "s", .range = moment,
        .help = "When it is built, or as soon after as there is gold."}),
    field<&Tower::upgrades>({.key = "upgrades", .label = "Upgrades at", .kind = Numbers, .unit = "s", .range = moment,
        .unset = "Never", .help = "A time for each upgrade, with spaces between."}),
    field<&Tower::mapObject>(mapObjectInfo),
};
// clang-format on

constexpr std::tuple tables{
    std::span<const Field<Level>>(levelFields),       std::span<const Field<Grid>>(gridFields),
    std::span<const Field<Route>>(routeFields),       std::span<const Field<Waypoint>>(waypointFields),
    std::span<const Field<UnitType>>(unitTypeFields), std::span<const Field<Sheet>>(sheetFields),
    std::span<const Field<Spawn>>(spawnFields),       std::span<const Field<TowerType>>(towerTypeFields),
    std::span<const Field<Tower>>(towerFields)};

} // namespace

template <class T>
std::span<const Field<T>> fieldsOf() {
    return std::get<std::span<const Field<T>>>(tables);
}

template std::span<const Field<Level>> fieldsOf();
template std::span<const Field<Grid>> fieldsOf();
template std::span<const Field<Route>> fieldsOf();
template std::span<const Field<Waypoint>> fieldsOf();
template std::span<const Field<UnitType>> fieldsOf();
template std::span<const Field<Sheet>> fieldsOf();
template std::span<const Field<Spawn>> fieldsOf();
template std::span<const Field<TowerType>> fieldsOf();
template std::span<const Field<Tower>> fieldsOf();

std::string_view nameOf(EndAction end) {
    return endWords[static_cast<std::size_t>(end)];
}
std::string_view nameOf(Aim aim) {
    return aimWords[static_cast<std::size_t>(aim)];
}
std::string_view nameOf(TowerLook look) {
    return lookWords[static_cast<std::size_t>(look)];
}

} // namespace waymark
