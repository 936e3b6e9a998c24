#pragma once

#include "core/motion/trip.h"

#include <memory>

namespace waymark {

/// A unit's whole motion on a route, as an exact function of its age: the time on its own clock since it appeared.
/// It is a few trips, of which the last one or two may repeat for ever, so any age costs the same to look up.
class Journey {
public:
    struct Stage {
        Trip trip;
        double start = 0;
        double walkedBefore = 0;
    };
    /// Whole laps of a closed loop spent speeding up before the first stage. There can be too many to list as trips.
    struct RunUp {
        double laps = 0;
        double duration = 0;
    };

    Journey(std::shared_ptr<const Course> course, const Gait &gait, EndAction end);

    /// The same until `age`. From then on it walks `course`, which starts where it is, at the speed that it has, and
    /// stops.
    [[nodiscard]] Journey redirected(double age, std::shared_ptr<const Course> course, const Gait &gait) const;
    /// The journey that it was on at `age`, with the future that it had then: all that a tower could know.
    [[nodiscard]] const Journey &asKnownAt(double age) const {
        return earlier_.empty() || age + instant >= since_ ? *this : earlierAt(age);
    }
    /// The journeys that it has been redirected from, each from its since() until the next one's.
    [[nodiscard]] std::span<const std::shared_ptr<const Journey>> earlier() const { return earlier_; }
    [[nodiscard]] double since() const { return since_; }

    [[nodiscard]] MotionState at(double age) const { return stateOf(gait_, progress(age)); }
    [[nodiscard]] Progress progress(double age) const;
    [[nodiscard]] Vec2 position(double age) const { return progress(age).pose().position; }
    /// The first age at which it has walked so far; infinite if it never does.
    [[nodiscard]] double ageAt(double walked) const;
    /// Each arrival at a point with an event, up to and at `age`. It stops early once it has more than `most`.
    [[nodiscard]] std::vector<Arrival> eventsUntil(double age, std::size_t most) const;

    [[nodiscard]] const Course &course() const { return *course_; }
    [[nodiscard]] const Gait &gait() const { return gait_; }
    [[nodiscard]] bool repeats() const { return period_ > 0; }
    /// The age at which it leaves the level; infinite if it stays.
    [[nodiscard]] double leavesAt() const { return leavesAt_; }
    /// The age by which it has left, stopped or made one whole round.
    [[nodiscard]] double settlesAt() const { return settlesAt_; }
    /// No two positions are farther apart than this times the time between them. Infinite if it jumps to the start.
    [[nodiscard]] double topSpeed() const { return topSpeed_; }

    [[nodiscard]] const RunUp &runUp() const { return runUp_; }
    [[nodiscard]] std::span<const Stage> stages() const { return stages_; }
    /// The age from which the motion repeats, every `period`.
    [[nodiscard]] double repeatsFrom() const { return repeatsFrom_; }
    [[nodiscard]] double period() const { return period_; }

private:
    Journey() = default;

    void planRunUp();
    void planStages(EndAction end, Departure first, double start, double walked);
    [[nodiscard]] const Journey &earlierAt(double age) const;
    [[nodiscard]] Progress earlierProgress(double age) const;
    [[nodiscard]] Progress runUpProgress(double age) const;

    std::shared_ptr<const Course> course_;
    Gait gait_;
    std::vector<std::shared_ptr<const Journey>> earlier_;
    double since_ = 0;
    RunUp runUp_;
    std::vector<Stage> stages_;
    std::size_t firstRepeated_ = 0;
    double repeatsFrom_ = infinity;
    double period_ = 0;
    double walkedPerPeriod_ = 0;
    double leavesAt_ = infinity;
    double settlesAt_ = 0;
    double topSpeed_ = 0;
};

/// The journey of the units of one of a valid level's spawns.
[[nodiscard]] Journey journeyOf(const Level &level, const Spawn &spawn);

inline Progress Journey::progress(double age) const {
    if (age + instant < stages_.front().start && (!earlier_.empty() || runUp_.laps > 0))
        return earlier_.empty() ? runUpProgress(age) : earlierProgress(age);
    const double rounds = age + instant > repeatsFrom_ ? std::floor((age + instant - repeatsFrom_) / period_) : 0;
    age -= rounds * period_;
    const Stage *stage = &stages_.back();
    while (stage != stages_.data() && stage->start > age + instant)
        --stage;
    Progress progress = stage->trip.at(age - stage->start);
    progress.walkedBefore = stage->walkedBefore + rounds * walkedPerPeriod_;
    return progress;
}

} // namespace waymark
