#include "core/motion/trip.h"

namespace waymark {

Departure firstDeparture(const Course &course) {
    const Waypoint &first = course.route.points.front();
    const Direction ahead = directionOf(course.track.at(0).heading);
    return {.wait = first.wait, .facing = first.wait > 0 ? first.face.value_or(ahead) : ahead, .appears = true};
}

MotionState stateOf(const Gait &gait, const Progress &progress) {
    const Track::Pose pose = progress.pose();
    return {.position = pose.position,
            .direction = progress.resting ? *progress.resting : directionOf(pose.heading),
            .action = gait.actionAt(progress.speed),
            .speed = progress.speed,
            .walked = progress.walkedBefore + progress.covered,
            .toEnd = std::max(0.0, progress.toEnd()),
            .timeLeft = progress.timeLeft,
            .along = progress.along(),
            .travel = progress.travel,
            .course = progress.course};
}

/// Points and legs are numbered here in the order in which the trip meets them.
class Trip::Planner {
public:
    Planner(Trip &trip, const Course &course, const Gait &gait, EndAction end)
        : trip_(trip), course_(course), gait_(gait), end_(end), legs_(legCount(course.route)), now_(trip.departure_),
          forward_(now_.travel == Travel::Forward) {}

    void plan() {
        const std::vector<double> caps = speedCaps();
        if (now_.appears)
            trip_.arrivals_.push_back({0, 0});
        rest(now_.wait);
        for (std::size_t leg = now_.legsDone; leg < legs_ && walk(leg, caps[leg + 1]); ++leg)
            arrive(leg + 1);
        if (now_.legsDone == legs_ && (gait_.speed > 0 || length() > 0)) {
            trip_.endReached_ = lastMoved_;
            trip_.next_ = nextDeparture();
        }
        trip_.phases_.push_back({.start = time_, .covered = now_.covered, .resting = now_.facing});
    }

private:
    [[nodiscard]] double length() const { return course_.track.length(); }
    [[nodiscard]] bool circles() const { return end_ == EndAction::Loop && course_.route.closed; }
    [[nodiscard]] std::size_t indexAt(std::size_t point) const {
        return (forward_ ? point : legs_ - point) % course_.route.points.size();
    }
    [[nodiscard]] const Waypoint &waypointAt(std::size_t point) const { return course_.route.points[indexAt(point)]; }
    [[nodiscard]] double coveredAt(std::size_t point) const {
        const std::span<const double> distances = course_.track.pointDistances();
        return forward_ ? distances[point] : length() - distances[legs_ - point];
    }
    [[nodiscard]] double limitOn(std::size_t leg) const {
        return gait_.speed * waypointAt(forward_ ? leg : leg + 1).speed;
    }

    /// The highest speed at each point from which it can still brake for all that lies ahead.
    [[nodiscard]] std::vector<double> speedCaps() const {
        std::vector<double> caps(legs_ + 1);
        const auto fillBackFrom = [&](double last) {
            caps[legs_] = waypointAt(legs_).wait > 0 ? 0 : last;
            for (std::size_t leg = legs_; leg-- > 0;) {
                const double way = coveredAt(leg + 1) - coveredAt(leg);
                const double cap =
                    way > 0 ? std::min(limitOn(leg), std::sqrt(square(caps[leg + 1]) + 2 * gait_.decel * way))
                            : caps[leg + 1];
                caps[leg] = waypointAt(leg).wait > 0 ? 0 : cap;
            }
        };
        fillBackFrom(end_ == EndAction::Leak || circles() ? infinity : 0);
        if (circles())
            fillBackFrom(caps[0]);
        return caps;
    }

    /// False if it does not get to the end of the leg.
    bool walk(std::size_t leg, double cap) {
        const double goal = coveredAt(leg + 1);
        const double limit = limitOn(leg);
        if (limit == 0 && now_.speed == 0)
            return false;
        if (goal <= now_.covered)
            return true;

        // Only a follower whose speed was just lowered can be too fast to keep to the limits.
        const double slowest = std::sqrt(std::max(0.0, square(now_.speed) - 2 * gait_.decel * (goal - now_.covered)));
        if (slowest > std::min(limit, cap) + 1e-4) {
            changeSpeed(slowest);
        } else {
            changeSpeed(std::min(now_.speed, limit));
            if (limit == 0 && goal - now_.covered > Track::slack) {
                faceAsArrived();
                return false;
            }
            cross(goal, limit, cap);
        }
        now_.covered = goal;
        lastMoved_ = time_;
        faceAsArrived();
        return true;
    }

    /// Speeds up, cruises and brakes.
    void cross(double goal, double limit, double cap) {
        const double way = goal - now_.covered;
        if (way <= 0 || limit == 0)
            return;
        const double exit = std::min({cap, limit, std::sqrt(square(now_.speed) + 2 * gait_.accel * way)});
        const double peak = std::sqrt((2 * way + square(now_.speed) / gait_.accel + square(exit) / gait_.decel) /
                                      (1 / gait_.accel + 1 / gait_.decel));
        changeSpeed(std::max({std::min(limit, peak), now_.speed, exit}));
        const double braking = (square(now_.speed) - square(exit)) / (2 * gait_.decel);
        if (const double cruise = goal - now_.covered - braking; cruise > 1e-10)
            move(cruise / now_.speed, 0);
        changeSpeed(exit);
    }

    void changeSpeed(double speed) {
        const double accel = speed > now_.speed ? gait_.accel : -gait_.decel;
        move((speed - now_.speed) / accel, accel);
        now_.speed = speed;
        trip_.topSpeed_ = std::max(trip_.topSpeed_, speed);
    }

    void move(double duration, double accel) {
        if (!(duration > 0))
            return;
        const Phase *last = trip_.phases_.empty() ? nullptr : &trip_.phases_.back();
        const bool goesOn = last != nullptr && !last->resting && last->accel == accel &&
                            std::abs(last->speed + accel * (time_ - last->start) - now_.speed) < 1e-10;
        if (!goesOn)
            trip_.phases_.push_back({time_, now_.covered, now_.speed, accel, std::nullopt});
        now_.covered += (now_.speed + accel * duration / 2) * duration;
        time_ += duration;
    }

    void faceAsArrived() {
        const double along = forward_ ? now_.covered : length() - now_.covered;
        now_.facing = directionOf(-course_.track.at(along, forward_ ? Travel::Backward : Travel::Forward).heading);
    }

    void arrive(std::size_t point) {
        now_.legsDone = point;
        trip_.arrivals_.push_back({time_, indexAt(point)});
        if (const Waypoint &waypoint = waypointAt(point); waypoint.wait > 0) {
            now_.facing = waypoint.face.value_or(now_.facing);
            rest(waypoint.wait);
        }
    }

    void rest(double duration) {
        if (duration <= 0)
            return;
        now_.speed = 0;
        trip_.phases_.push_back({.start = time_, .covered = now_.covered, .resting = now_.facing});
        time_ += duration;
    }

    [[nodiscard]] std::optional<Departure> nextDeparture() const {
        if (length() == 0 || end_ == EndAction::Stop || end_ == EndAction::Leak)
            return std::nullopt;
        if (end_ == EndAction::PingPong)
            return Departure{.travel = forward_ ? Travel::Backward : Travel::Forward, .facing = now_.facing};
        return circles() ? Departure{.speed = now_.speed, .facing = now_.facing} : firstDeparture(course_);
    }

    Trip &trip_;
    const Course &course_;
    const Gait &gait_;
    EndAction end_;
    std::size_t legs_;
    Departure now_;
    bool forward_;
    double time_ = 0;
    double lastMoved_ = 0;
};

Trip::Trip(const Course &course, const Gait &gait, EndAction end, const Departure &departure)
    : course_(&course), departure_(departure), topSpeed_(departure.speed) {
    Planner(*this, course, gait, end).plan();
}

double Trip::timeIn(const Phase &phase, double covered) const {
    if (&phase == &phases_.back())
        return infinity;
    const Phase &following = (&phase)[1];
    if (covered >= following.covered - Track::slack)
        return following.start;
    return phase.start + timeToCover(covered - phase.covered, phase.speed, phase.accel);
}

double Trip::timeReaching(double covered) const {
    const auto reached = std::ranges::lower_bound(phases_, covered - Track::slack, {}, &Phase::covered);
    return reached == phases_.begin() ? 0 : timeIn(reached[-1], covered);
}

double Trip::timeLeaving(double covered) const {
    const auto beyond = std::ranges::upper_bound(phases_, covered + Track::slack, {}, &Phase::covered);
    return beyond == phases_.begin() ? 0 : timeIn(beyond[-1], covered);
}

Departure Trip::resumedAt(double time) const {
    const Progress progress = at(time);
    const auto passed = std::ranges::upper_bound(arrivals_, time + instant, {}, &Arrival::time) - arrivals_.begin();
    return {.travel = departure_.travel,
            .legsDone = departure_.legsDone + static_cast<std::size_t>(passed) - (departure_.appears ? 1 : 0),
            .covered = progress.covered,
            .speed = progress.speed,
            .wait = progress.resting && std::isfinite(progress.steadyFor) ? progress.steadyFor : 0,
            .facing = stateOf({}, progress).direction};
}

} // namespace waymark
