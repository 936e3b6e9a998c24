#pragma once

#include "core/motion/course.h"

namespace waymark {

/// Where and how a trip begins.
struct Departure {
    Travel travel = Travel::Forward;
    std::size_t legsDone = 0;
    double covered = 0; ///< Distance from the end of the route that this trip leaves.
    double speed = 0;
    double wait = 0;
    Direction facing = Direction::South;
    bool appears = false; ///< It has just been put on the first point, which counts as arriving there.

    bool operator==(const Departure &) const = default;
};

/// At rest on the first point.
[[nodiscard]] Departure firstDeparture(const Course &course);

/// How far a unit has come at one moment, before that is turned into a place on the screen.
struct Progress {
    const Course *course = nullptr;
    double covered = 0;
    double speed = 0;
    double accel = 0;
    double steadyFor = 0; ///< The time for which `accel` holds.
    double timeLeft = 0;
    Travel travel = Travel::Forward;
    std::optional<Direction> resting; ///< Its facing, while it stands.
    double walkedBefore = 0;          ///< On earlier trips.

    [[nodiscard]] double toEnd() const { return course->track.length() - covered; }
    [[nodiscard]] double along() const { return travel == Travel::Forward ? covered : toEnd(); }
    [[nodiscard]] [[gnu::always_inline]] Track::Pose pose() const { return course->track.at(along(), travel); }
    /// For no longer than it is steady.
    [[nodiscard]] Progress after(double elapsed) const {
        Progress later = *this;
        later.speed = std::max(0.0, speed + accel * elapsed);
        later.covered += (speed + later.speed) / 2 * elapsed;
        later.steadyFor -= elapsed;
        later.timeLeft -= elapsed;
        return later;
    }
};

[[nodiscard]] MotionState stateOf(const Gait &gait, const Progress &progress);

struct Arrival {
    double time = 0;
    std::size_t point = 0;
};

/// One pass along a course, as fast as the limits allow: phases of constant acceleration, each exact at any time.
/// It includes the wait at its last point. Times count from the departure.
class Trip {
public:
    /// `course` must outlive it.
    Trip(const Course &course, const Gait &gait, EndAction end, const Departure &departure);

    [[nodiscard]] const Departure &departure() const { return departure_; }
    /// The time after which nothing more happens on this trip.
    [[nodiscard]] double duration() const { return phases_.back().start; }
    /// False if the unit stands still short of the end, having no speed.
    [[nodiscard]] bool finishes() const { return std::isfinite(endReached_); }
    /// How the trip after this one begins, if there is one.
    [[nodiscard]] const std::optional<Departure> &next() const { return next_; }
    [[nodiscard]] std::span<const Arrival> arrivals() const { return arrivals_; }
    [[nodiscard]] double topSpeed() const { return topSpeed_; }

    [[nodiscard]] Progress at(double time) const;
    /// The first and last moment at which it has covered a distance: they differ at a wait.
    [[nodiscard]] double timeReaching(double covered) const;
    [[nodiscard]] double timeLeaving(double covered) const;
    /// The departure that takes this trip up at `time`, to plan the rest of it anew.
    [[nodiscard]] Departure resumedAt(double time) const;

private:
    struct Phase {
        double start = 0;
        double covered = 0;
        double speed = 0;
        double accel = 0;
        std::optional<Direction> resting;
    };
    class Planner;

    [[nodiscard]] double timeIn(const Phase &phase, double covered) const;

    const Course *course_;
    Departure departure_;
    std::vector<Phase> phases_; ///< The last is a rest with no end.
    std::vector<Arrival> arrivals_;
    std::optional<Departure> next_;
    double endReached_ = infinity;
    double topSpeed_ = 0;
};

/// The time to go `way` pixels from `speed` at a constant `accel`; infinite if it stops first.
[[nodiscard]] inline double timeToCover(double way, double speed, double accel) {
    if (way <= 0)
        return 0;
    const double arriving = accel == 0 ? speed : std::sqrt(std::max(0.0, square(speed) + 2 * accel * way));
    return 2 * way / (speed + arriving);
}

inline Progress Trip::at(double time) const {
    const auto after = std::ranges::upper_bound(phases_.begin() + 1, phases_.end(), time + instant, {}, &Phase::start);
    const Phase &phase = after[-1];
    Progress progress = Progress{.course = course_,
                                 .covered = phase.covered,
                                 .speed = phase.speed,
                                 .accel = phase.accel,
                                 .travel = departure_.travel,
                                 .resting = phase.resting}
                            .after(std::max(0.0, time - phase.start));
    progress.steadyFor = after == phases_.end() ? infinity : after->start - time;
    progress.timeLeft = std::max(0.0, endReached_ - time);
    return progress;
}

} // namespace waymark
