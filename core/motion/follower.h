#pragma once

#include "core/motion/trip.h"

#include <memory>

namespace waymark {

struct FollowerEvent {
    enum class Kind : std::uint8_t { ReachedPoint, ChangedDirection, ChangedAction, Finished };

    Kind kind = Kind::ReachedPoint;
    std::size_t point = 0; ///< The waypoint last reached.
    Direction direction = Direction::South;
    Action action = Action::Stand;

    bool operator==(const FollowerEvent &) const = default;
};

/// Moves one character frame by frame in a game, on the motion that the editor previews.
/// Only the clock is accumulated, so positions do not depend on the frame rate.
///
///     Follower guard(route, {.speed = 120, .accel = 400}, EndAction::PingPong);
///     for (const FollowerEvent &event : guard.advance(dt)) { ... }
///     draw(guard.state().position, guard.state().direction, guard.state().action);
class Follower {
public:
    Follower(const Route &route, const Gait &gait, EndAction end = EndAction::Stop);
    /// For many followers on one route, which then is measured only once.
    Follower(std::shared_ptr<const Course> course, const Gait &gait, EndAction end = EndAction::Stop);

    /// Starts again, at rest on the first point of `route`.
    void setRoute(const Route &route, EndAction end = EndAction::Stop);
    /// From where it is, it speeds up or brakes to the new speed as its gait allows. 0 halts it.
    void setSpeed(double speed);
    /// Moves on by `seconds`. Returns what happened in order, which is valid until the next call.
    std::span<const FollowerEvent> advance(double seconds);

    [[nodiscard]] const MotionState &state() const { return state_; }
    [[nodiscard]] const Course &course() const { return *course_; }
    /// It has come to the end of a `stop` or `leak` route.
    [[nodiscard]] bool finished() const { return finished_; }

private:
    void beginTrip(const Departure &departure);
    void passPoints();
    void observe(double time);
    void report(FollowerEvent::Kind kind);

    std::shared_ptr<const Course> course_;
    Gait gait_;
    EndAction end_;
    Trip trip_;
    double time_ = 0; ///< Since this trip's departure.
    double walkedBefore_ = 0;
    std::size_t arrivalsTold_ = 0;
    std::size_t point_ = 0;
    bool finished_ = false;
    MotionState state_;
    std::vector<FollowerEvent> pending_;
    std::vector<FollowerEvent> told_;
};

} // namespace waymark
