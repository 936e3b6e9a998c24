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

    [[nodiscard]] MotionState at(double age) const { return stateOf(*course_, gait_, progress(age)); }
    [[nodiscard]] Progress progress(double age) const;
    [[nodiscard]] Vec2 position(double age) const {
        return course_->track.at(progress(age).along(course_->track)).position;
    }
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
    void planRunUp();
    void planStages(EndAction end);
    [[nodiscard]] Progress runUpProgress(double age) const;

    std::shared_ptr<const Course> course_;
    Gait gait_;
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
    if (age + instant < runUp_.duration)
        return runUpProgress(age);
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
