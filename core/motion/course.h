#pragma once

#include "core/level/phrase.h"
#include "core/level/route_shape.h"

namespace waymark {

/// Times this close count as one instant, so that rounding cannot change what happens first.
inline constexpr double instant = 1e-8;

/// A route measured for walking. Measure it once and share it between all its units.
struct Course {
    explicit Course(const Route &drawn) : route(drawn), track(trackOf(drawn)) {}

    Route route;
    Track track;
};

enum class Action : std::uint8_t { Stand, Walk, Run };

[[nodiscard]] constexpr std::string_view nameOf(Action action) {
    return std::array<std::string_view, 3>{phrase("stand"), phrase("walk"),
                                           phrase("run")}[static_cast<std::size_t>(action)];
}

/// The part of a unit type that decides how it moves.
struct Gait {
    double speed = 100;
    double accel = infinity;
    double decel = infinity;
    double runAbove = 150;

    [[nodiscard]] Action actionAt(double presentSpeed) const {
        if (presentSpeed <= 0)
            return Action::Stand;
        return presentSpeed > runAbove + 1e-9 ? Action::Run : Action::Walk;
    }
};

[[nodiscard]] inline Gait gaitOf(const UnitType &type) {
    return {type.speed, type.accel.value_or(infinity), type.decel.value_or(infinity), type.runAbove};
}

/// All that can be read off a unit at one moment.
struct MotionState {
    Vec2 position;
    Direction direction = Direction::South;
    Action action = Action::Stand;
    double speed = 0;
    double walked = 0;   ///< All the distance since it set out.
    double toEnd = 0;    ///< The distance left on its present trip.
    double timeLeft = 0; ///< Until it reaches the end of that trip; infinite if it never will.
    double along = 0;    ///< Its place on the track.
    Travel travel = Travel::Forward;
    const Course *course = nullptr; ///< The one that it is on, which lives as long as its journey or follower.

    bool operator==(const MotionState &) const = default;
};

struct NextPoint {
    std::size_t index = 0;
    double distance = 0; ///< Along the route.
};

/// The waypoint that a unit comes to next, or the one that it ended on.
[[nodiscard]] NextPoint nextPoint(const MotionState &state);

} // namespace waymark
