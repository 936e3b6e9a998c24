#pragma once

#include "core/combat/run.h"

namespace waymark {

struct Event {
    double time = 0;
    EventType type = EventType::Spawn;
    Vec2 position; ///< The bullet's for a shot, a hit or a miss.
    std::optional<UnitId> unit;
    std::optional<std::uint32_t> tower;
    std::string_view name; ///< Of a point's event, or of the type bought. It lives as long as the run.
    std::optional<Vec2> velocity;
};

[[nodiscard]] std::string_view nameOf(EventType type);

/// All that happened, in order. Throws Error if the points' events take it past the limit.
[[nodiscard]] std::vector<Event> eventsOf(const Run &run);

/// Just the named points that one unit reached, up to `most` of them.
[[nodiscard]] std::vector<Event> pointEventsOf(const Run &run, UnitId id, std::size_t most);

} // namespace waymark
