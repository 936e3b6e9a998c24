#include "core/level/fields.h"

#include "core/level/phrase.h"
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

constexpr std::array<std::string_view, 4> endWords{phrase("stop"), phrase("leak"), phrase("pingpong"), phrase("loop")};
constexpr std::array<std::string_view, 4> aimWords{phrase("direct"), phrase("lead"), phrase("intercept"),
                                                   phrase("homing")};
constexpr std::array<std::string_view, 5> targetWords{phrase("first"), phrase("last"), phrase("nearest"),
                                                      phrase("strongest"), phrase("weakest")};
constexpr std::array<std::string_view, 2> groundWords{phrase("meadow"), phrase("stone")};
constexpr std::array<std::string_view, 4> lookWords{phrase("arrow"), phrase("cannon"), phrase("missile"),
                                                    phrase("frost")};

// clang-format off: a row reads best as its facts and then its help
constexpr FieldInfo nameInfo{.key = "name", .label = phrase("Name"), .kind = Text, .required = true,
    .help = phrase("Unique in its list. Renaming updates every reference.")};
constexpr FieldInfo xInfo{.key = "x", .label = phrase("X"), .unit = "px", .range = coordinate, .required = true,
    .help = phrase("From the left edge of the level.")};
constexpr FieldInfo yInfo{.key = "y", .label = phrase("Y"), .unit = "px", .range = coordinate, .required = true,
    .help = phrase("Down from the top edge of the level.")};

constexpr FieldInfo mapObjectInfo{.key = "mapObject", .kind = Whole, .range = {0, 1e9},
    .help = phrase("The id of the object that it came from in the level's map."), .bookkeeping = true};

constexpr std::array levelFields{
    field<&Level::name>({.key = "name", .label = phrase("Name"), .kind = Text, .help = phrase("The level's title.")}),
    field<&Level::size>({.key = "size", .label = phrase("Size"), .kind = Pair, .unit = "px", .range = extent,
        .help = phrase("Width and height of the level.")}),
    field<&Level::background>({.key = "background", .label = phrase("Background"), .kind = File,
        .unset = phrase("None"),
        .help = phrase("A picture or a Tiled map to draw over, at its own size.")}),
    field<&Level::ground>({.key = "ground", .label = phrase("Ground"), .kind = Word, .words = groundWords,
        .help = phrase("What is drawn where there is no background picture.")}),
    field<&Level::duration>({.key = "duration", .label = phrase("Duration"), .unit = "s", .range = moment,
        .unset = phrase("Automatic"),
        .help = phrase("How long a run lasts. Automatic waits for every unit.")}),
    field<&Level::gold>({.key = "gold", .label = phrase("Gold"), .unset = phrase("All is free"),
        .help = phrase("Gold at the start. With it, towers wait until they can be paid for.")}),
    field<&Level::lives>({.key = "lives", .label = phrase("Lives"), .kind = Whole, .range = {0, 1e9},
        .unset = phrase("Not counted"),
        .help = phrase("Each unit that leaks costs one.")}),
    field<&Level::map>({.key = "map", .kind = File, .help = phrase("The Tiled map that it came from."),
        .bookkeeping = true}),
    field<&Level::mapStamps>({.key = "mapStamps", .kind = Numbers,
        .help = phrase("A checksum of each line and tower of that map, as it was when read."), .bookkeeping = true}),
    field<&Level::exportTo>({.key = "exportTo", .kind = File, .help = phrase("The file last exported."),
        .bookkeeping = true}),
    field<&Level::exportAs>({.key = "exportAs", .kind = Text, .help = phrase("That file's format."),
        .bookkeeping = true}),
    field<&Level::exportRoute>({.key = "exportRoute", .kind = Text,
        .help = phrase("The route exported, where that format holds only one."), .bookkeeping = true}),
};

constexpr std::array gridFields{
    field<&Grid::cell>({.key = "cell", .label = phrase("Grid cell"), .unit = "px", .range = extent,
        .help = phrase("The side of a cell, for snapping and walls.")}),
};

constexpr std::array routeFields{
    field<&Route::name>(nameInfo),
    field<&Route::closed>({.key = "closed", .label = phrase("Closed"), .kind = Flag,
        .help = phrase("Adds a leg from the last point to the first.")}),
    field<&Route::color>({.key = "color", .label = phrase("Colour"), .kind = Color, .unset = phrase("Automatic"),
        .help = phrase("How the route is drawn in the editor.")}),
    field<&Route::navigate>({.key = "navigate", .label = phrase("Navigate"), .kind = Flag,
        .help = phrase("Finds its own way between its points, round walls and towers.")}),
    field<&Route::hidden>({.key = "hidden", .label = phrase("Hidden"), .kind = Flag,
        .help = phrase("Not drawn. Its units still walk it.")}),
    field<&Route::locked>({.key = "locked", .label = phrase("Locked"), .kind = Flag,
        .help = phrase("Cannot be picked or moved on the canvas.")}),
    field<&Route::mapObject>(mapObjectInfo),
};

constexpr std::array waypointFields{
    field<&Waypoint::x>(xInfo),
    field<&Waypoint::y>(yInfo),
    field<&Waypoint::smooth>({.key = "smooth", .label = phrase("Smooth"), .kind = Flag,
        .help = phrase("Curves through the point, following its neighbours.")}),
    field<&Waypoint::in>({.key = "in", .label = phrase("Handle in"), .kind = Pair, .unit = "px", .range = coordinate,
        .help = phrase("Bends the leg that ends here: dx and dy from the point.")}),
    field<&Waypoint::out>({.key = "out", .label = phrase("Handle out"), .kind = Pair, .unit = "px", .range = coordinate,
        .help = phrase("Bends the leg that starts here: dx and dy from the point.")}),
    field<&Waypoint::speed>({.key = "speed", .label = phrase("Leg speed"), .unit = "×", .range = positive,
        .help = phrase("Multiplies the unit's speed on the leg that starts here.")}),
    field<&Waypoint::wait>({.key = "wait", .label = phrase("Wait"), .unit = "s", .range = moment,
        .help = phrase("How long a unit stands here at each arrival.")}),
    field<&Waypoint::face>({.key = "face", .label = phrase("Face"), .kind = Compass, .range = {0, directionCount - 1},
        .words = directionNames, .unset = phrase("As it arrived"),
        .help = phrase("The way a unit looks while it waits here.")}),
    field<&Waypoint::event>({.key = "event", .label = phrase("Event"), .kind = Text, .unset = phrase("None"),
        .help = phrase("A name that the game is told at each arrival.")}),
};

constexpr std::array unitTypeFields{
    field<&UnitType::name>(nameInfo),
    field<&UnitType::speed>({.key = "speed", .label = phrase("Speed"), .unit = "px/s",
        .help = phrase("Top speed, measured along the route.")}),
    field<&UnitType::accel>({.key = "accel", .label = phrase("Acceleration"), .unit = "px/s²", .range = positive,
        .unset = phrase("Instant"), .help = phrase("How quickly it gains speed.")}),
    field<&UnitType::decel>({.key = "decel", .label = phrase("Braking"), .unit = "px/s²", .range = positive,
        .unset = phrase("Instant"), .help = phrase("How quickly it slows for a slower leg, a wait or a stop.")}),
    field<&UnitType::runAbove>({.key = "runAbove", .label = phrase("Runs above"), .unit = "px/s",
        .help = phrase("Faster than this, walking becomes running.")}),
    field<&UnitType::radius>({.key = "radius", .label = phrase("Radius"), .unit = "px",
        .help = phrase("A bullet this near its centre hits it.")}),
    field<&UnitType::health>({.key = "health", .label = phrase("Health"), .unit = "hp", .range = positive,
        .unset = phrase("Cannot die"), .help = phrase("The damage that kills it.")}),
    field<&UnitType::bounty>({.key = "bounty", .label = phrase("Bounty"), .unit = phrase("gold"),
        .help = phrase("Paid when it is killed.")}),
    field<&UnitType::sprite>({.key = "sprite", .label = phrase("Sprite"), .kind = File, .unset = phrase("Automatic"),
        .help = phrase("hero, grunt, runner, tank, or your own sheet or Aseprite file.")}),
};

constexpr std::array sheetFields{
    field<&Sheet::frame>({.key = "frame", .label = phrase("Frame size"), .kind = Pair, .unit = "px",
        .range = {0, limits::coordinate}, .help = phrase("One cell of the grid. 0, 0 takes the whole picture.")}),
    field<&Sheet::origin>({.key = "origin", .label = phrase("First cell"), .kind = Pair, .unit = phrase("cells"),
        .range = {0, limits::coordinate},
        .help = phrase("The column and row at which this character's block starts.")}),
    field<&Sheet::rows>({.key = "rows", .label = phrase("Rows face"), .kind = Text, .unset = phrase("One row"),
        .help = phrase("Each row's direction from the top, as in S W E N. A missing side is mirrored.")}),
    field<&Sheet::stand>({.key = "stand", .label = phrase("Stand"), .kind = Text, .unset = phrase("Automatic"),
        .help = phrase("The columns to play, counted from 0, or an Aseprite tag.")}),
    field<&Sheet::walk>({.key = "walk", .label = phrase("Walk"), .kind = Text, .unset = phrase("Automatic"),
        .help = phrase("The columns to play, as in 0 1 2 1 or 1-8, or an Aseprite tag.")}),
    field<&Sheet::run>({.key = "run", .label = phrase("Run"), .kind = Text, .unset = phrase("Automatic"),
        .help = phrase("The columns to play, or an Aseprite tag. Without any it uses the walk.")}),
    field<&Sheet::facesLeft>({.key = "facesLeft", .label = phrase("Drawn facing left"), .kind = Flag,
        .help = phrase("For art with one side only, which is otherwise taken to face right.")}),
    field<&Sheet::scale>({.key = "scale", .label = phrase("Scale"), .unit = "×", .range = {0, 100, true},
        .help = phrase("Level pixels for each pixel of the sheet.")}),
    field<&Sheet::stride>({.key = "stride", .label = phrase("Stride"), .unit = "px", .range = positive,
        .help = phrase("The distance walked in one whole cycle of steps.")}),
};

constexpr std::array spawnFields{
    field<&Spawn::unit>({.key = "unit", .label = phrase("Unit"), .kind = UnitTypeName, .required = true,
        .help = phrase("The type of unit that appears.")}),
    field<&Spawn::route>({.key = "route", .label = phrase("Route"), .kind = RouteName, .required = true,
        .help = phrase("The route that it walks.")}),
    field<&Spawn::start>({.key = "start", .label = phrase("Start"), .unit = "s", .range = moment,
        .help = phrase("When the first unit appears.")}),
    field<&Spawn::count>({.key = "count", .label = phrase("Count"), .kind = Whole, .range = {1, limits::units},
        .help = phrase("One for a character, many for a wave.")}),
    field<&Spawn::interval>({.key = "interval", .label = phrase("Interval"), .unit = "s",
        .help = phrase("The time from one unit to the next.")}),
    field<&Spawn::end>({.key = "end", .label = phrase("At the end"), .kind = Word, .words = endWords,
        .help = phrase("Stand there, leave and cost a life, walk back, or go round again.")}),
};

constexpr std::array towerTypeFields{
    field<&TowerType::name>(nameInfo),
    field<&TowerType::range>({.key = "range", .label = phrase("Range"), .unit = "px", .range = positive,
        .help = phrase("It fires when a unit's centre is this near.")}),
    field<&TowerType::reload>({.key = "reload", .label = phrase("Reload"), .unit = "s", .range = period,
        .help = phrase("The time from one shot to the next.")}),
    field<&TowerType::damage>({.key = "damage", .label = phrase("Damage"), .unit = "hp",
        .help = phrase("Health taken by each hit.")}),
    field<&TowerType::bulletSpeed>({.key = "bulletSpeed", .label = phrase("Bullet speed"), .unit = "px/s",
        .range = positive,
        .help = phrase("The same however far the target is.")}),
    field<&TowerType::aim>({.key = "aim", .label = phrase("Aim"), .kind = Word, .words = aimWords,
        .help = phrase("At the target, a little ahead, where they will meet, or steering in flight.")}),
    field<&TowerType::leadTime>({.key = "leadTime", .label = phrase("Lead time"), .unit = "s",
        .help = phrase("How far ahead lead and homing bullets aim.")}),
    field<&TowerType::reaim>({.key = "reaim", .label = phrase("Aim again"), .unit = "s", .range = period,
        .help = phrase("How often a homing bullet steers.")}),
    field<&TowerType::turnRate>({.key = "turnRate", .label = phrase("Turn rate"), .unit = "°/s",
        .unset = phrase("Unlimited"),
        .help = phrase("How sharply a homing bullet can steer.")}),
    field<&TowerType::reach>({.key = "reach", .label = phrase("Reach"), .unit = "px", .range = positive,
        .unset = phrase("3 × range"),
        .help = phrase("A bullet that has flown this far is a miss.")}),
    field<&TowerType::target>({.key = "target", .label = phrase("Target"), .kind = Word, .words = targetWords,
        .help = phrase("Which unit in range it picks at each shot.")}),
    field<&TowerType::splash>({.key = "splash", .label = phrase("Splash"), .unit = "px",
        .help = phrase("Units this near the target are hit too.")}),
    field<&TowerType::slow>({.key = "slow", .label = phrase("Slow"), .unit = "×", .range = {0, 1, true},
        .help = phrase("A unit that is hit moves at this share of its pace.")}),
    field<&TowerType::slowFor>({.key = "slowFor", .label = phrase("Slow for"), .unit = "s",
        .help = phrase("How long a slow lasts.")}),
    field<&TowerType::cost>({.key = "cost", .label = phrase("Cost"), .unit = phrase("gold"),
        .help = phrase("The price to build it, or to upgrade to it.")}),
    field<&TowerType::upgrade>({.key = "upgrade", .label = phrase("Upgrade"), .kind = TowerTypeName,
        .unset = phrase("None"),
        .help = phrase("The type that it can become.")}),
    field<&TowerType::look>({.key = "look", .label = phrase("Look"), .kind = Word, .words = lookWords,
        .help = phrase("How it is drawn. This changes no result.")}),
};

constexpr std::array towerFields{
    field<&Tower::name>({.key = "name", .label = phrase("Name"), .kind = Text, .unset = phrase("None"),
        .help = phrase("Optional, and unique among towers.")}),
    field<&Tower::type>({.key = "type", .label = phrase("Type"), .kind = TowerTypeName, .required = true,
        .help = phrase("Towers of one type share its range, aim and bullets.")}),
    field<&Tower::x>(xInfo),
    field<&Tower::y>(yInfo),
    field<&Tower::at>({.key = "at", .label = phrase("Bought at"), .unit = "s", .range = moment,
        .help = phrase("When it is built, or as soon after as there is gold.")}),
    field<&Tower::upgrades>({.key = "upgrades", .label = phrase("Upgrades at"), .kind = Numbers, .unit = "s",
        .range = moment,
        .unset = phrase("Never"), .help = phrase("A time for each upgrade, with spaces between.")}),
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
