#include "editor/formats/exporting.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/text.h"

namespace waymark {
namespace {

template <class Test>
bool anyPoint(const Level &level, Test test) {
    return std::ranges::any_of(level.routes,
                               [&](const Route &route) { return std::ranges::any_of(route.points, test); });
}

void noteLevel(Export &out) {
    if (!out.level.towers.empty())
        out.notes.emplace_back(phrase("towers are left out, and so is what they do to units"));
    if (!out.level.grid.blocked.empty() || !out.level.background.empty())
        out.notes.emplace_back(phrase("walls and the background are left out"));
}

/// Whether the first round is like all the others.
bool repeatsFromStart(const Journey &journey) {
    constexpr int samples = 97;
    for (int i = 0; i < samples; ++i) {
        const double age = journey.repeatsFrom() * (i + 0.01) / samples;
        const MotionState first = journey.at(age);
        const MotionState later = journey.at(age + journey.period());
        if (distance(first.position, later.position) > Track::accuracy || first.direction != later.direction)
            return false;
    }
    return true;
}

} // namespace

const Route &Export::onlyRoute() {
    if (level.routes.empty())
        throw Error("", "routes", "the level has no route to export");
    if (level.routes.size() > 1)
        notes.push_back("this format holds one route, so only " + inQuotes(level.routes[route].name) + " is written");
    return level.routes[route];
}

const Spawn &Export::onlySpawn() {
    const std::string &name = onlyRoute().name;
    const auto spawn = std::ranges::find(level.spawns, name, &Spawn::route);
    if (spawn == level.spawns.end())
        throw Error("", "spawns", "no unit walks the route " + inQuotes(name) + ", so it has no motion to export");
    if (spawn->count > 1 || spawn->start > 0 || std::ranges::count(level.spawns, name, &Spawn::route) > 1)
        notes.push_back("only the first " + inQuotes(spawn->unit) + " on it is written, from its own start");
    return *spawn;
}

void Export::noteShapeOnly(bool keepsSpeeds) {
    if (anyPoint(level, [&](const Waypoint &point) {
            return point.wait > 0 || !point.event.empty() || (!keepsSpeeds && point.speed != 1);
        }))
        notes.emplace_back(keepsSpeeds ? phrase("waits, facings and events are left out")
                                       : phrase("leg speeds, waits, facings and events are left out"));
    if (!level.spawns.empty())
        notes.emplace_back(phrase("units are left out"));
    noteLevel(*this);
}

void Export::noteMotionOnly(bool keepsEvents) {
    if (!keepsEvents && anyPoint(level, [](const Waypoint &point) { return !point.event.empty(); }))
        notes.emplace_back(phrase("events are left out"));
    noteLevel(*this);
}

BakedSpawn::BakedSpawn(const Level &level, const Spawn &spawn)
    : journey(journeyOf(level, spawn)), duration(journey.settlesAt()) {
    if (journey.repeats()) {
        loopFrom = repeatsFromStart(journey) ? 0 : journey.repeatsFrom();
        duration = *loopFrom + journey.period();
    }
    if (duration > limits::seconds)
        throw Error("", "spawns", "the trip of " + inQuotes(spawn.unit) + " lasts longer than the limit of 24 hours");
}

Keyframes BakedSpawn::keys(Interval during) const {
    return bake({journey, UnitClock(0)}, during);
}

std::vector<std::pair<Vec2, std::size_t>> flattened(const Route &route) {
    std::vector<std::pair<Vec2, std::size_t>> places;
    for (std::size_t leg = 0; leg < legCount(route); ++leg) {
        std::vector<Vec2> points{route.points[leg].position()};
        legOf(route, leg).flatten(0.05, points);
        for (std::size_t i = 0; i + 1 < points.size(); ++i)
            places.emplace_back(points[i], leg);
    }
    if (!route.closed)
        places.emplace_back(route.points.back().position(), route.points.size() - 1);
    return places;
}

std::string num(double value) {
    return roundedText(value, 6);
}

} // namespace waymark
