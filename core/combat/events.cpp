#include "core/combat/events.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/text.h"

namespace waymark {
namespace {

Event eventOf(const Run &run, const Deed &deed) {
    if (deed.type == EventType::Kill) {
        const Unit &unit = run.units[deed.index];
        return {unit.gone, deed.type, run.trajectoryOf(unit).position(unit.gone), deed.index, unit.killer};
    }
    if (deed.type == EventType::Build || deed.type == EventType::Upgrade) {
        const Purchase &purchase = run.purchases[deed.index];
        return {.time = purchase.made,
                .type = deed.type,
                .position = run.level.towers[purchase.tower].position(),
                .tower = purchase.tower,
                .name = run.level.towerTypes[purchase.type].name};
    }
    const Shot &shot = run.shots[deed.index];
    if (deed.type != EventType::Shot)
        return {shot.ended, deed.type, shot.end, shot.target, shot.tower};
    const Vec2 velocity = shot.heading * run.level.towerTypes[shot.type].bulletSpeed;
    return {shot.fired, deed.type, run.legStart(shot, 0), shot.target, shot.tower, {}, velocity};
}

std::vector<Arrival> namedArrivals(const Run &run, const Unit &unit, std::size_t most) {
    return run.cohorts[unit.cohort].journey->eventsUntil(unit.clock.age(std::min(unit.gone, run.duration)), most);
}

std::vector<Event> unitEventsOf(const Run &run) {
    std::size_t count = run.deeds.size() + run.spawned + run.leaked;
    for (UnitId id = 0; id < run.spawned && count <= limits::events; ++id)
        count += namedArrivals(run, run.units[id], limits::events - count).size();
    if (count > limits::events)
        throw Error("", "", "the run has more events than the limit of " + groupedText(limits::events));

    std::vector<Event> events;
    for (UnitId id = 0; id < run.spawned; ++id) {
        const Unit &unit = run.units[id];
        const Trajectory trajectory = run.trajectoryOf(unit);
        events.push_back({unit.clock.born(), EventType::Spawn, trajectory.position(unit.clock.born()), id});
        const std::vector<Event> points = pointEventsOf(run, id, limits::events);
        events.insert(events.end(), points.begin(), points.end());
        if (run.leaks(unit))
            events.push_back({unit.gone, EventType::Leak, trajectory.position(unit.gone), id});
    }
    std::ranges::stable_sort(events, {}, [](const Event &event) { return std::pair(tickOf(event.time), event.type); });
    return events;
}

} // namespace

std::string_view nameOf(EventType type) {
    constexpr std::array<std::string_view, 9> names{"spawn", "point", "shot",  "hit",    "miss",
                                                    "kill",  "leak",  "build", "upgrade"};
    return names[static_cast<std::size_t>(type)];
}

std::vector<Event> pointEventsOf(const Run &run, UnitId id, std::size_t most) {
    const Unit &unit = run.units[id];
    const Journey &journey = *run.cohorts[unit.cohort].journey;
    std::vector<Event> events;
    for (const Arrival &arrival : namedArrivals(run, unit, most)) {
        const Waypoint &point = journey.course().route.points[arrival.point];
        events.push_back({unit.clock.timeAt(arrival.time), EventType::Point, point.position(), id, {}, point.event});
    }
    return events;
}

std::vector<Event> eventsOf(const Run &run) {
    const std::vector<Event> unitEvents = unitEventsOf(run);
    std::vector<Event> events;
    events.reserve(unitEvents.size() + run.deeds.size());
    auto next = unitEvents.begin();
    for (const Deed &deed : run.deeds) {
        const Event event = eventOf(run, deed);
        const bool landing =
            deed.type == EventType::Hit || deed.type == EventType::Miss || deed.type == EventType::Kill;
        // At one instant, leaks come after landings and before all else that towers do.
        const std::pair last(tickOf(event.time), landing ? EventType::Point : EventType::Leak);
        for (; next != unitEvents.end() && std::pair(tickOf(next->time), next->type) <= last; ++next)
            events.push_back(*next);
        events.push_back(event);
    }
    events.insert(events.end(), next, unitEvents.end());
    return events;
}

} // namespace waymark
