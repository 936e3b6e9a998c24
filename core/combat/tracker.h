#pragma once

#include "core/combat/trajectory.h"

namespace waymark {

/// A unit's motion from one moment, for as long as it has no corner and no sudden change of speed.
struct Stride {
    Vec2 position;
    Vec2 velocity;
    double swerve = 0; ///< An upper bound on its acceleration.
    double lasts = 0;
};

/// Reads a trajectory again and again. Most readings fall in the same phase of steady acceleration as the last one,
/// and need no search. It must not be kept past a slow.
class Tracker {
public:
    explicit Tracker(const Trajectory &unit) : unit_(unit) {}

    [[nodiscard]] const Trajectory &unit() const { return unit_; }
    [[nodiscard]] double toEnd(double time) { return progress(time).toEnd(); }
    [[nodiscard]] [[gnu::always_inline]] Vec2 position(double time) { return progress(time).pose().position; }
    /// Where a tower expects it to be, `ahead` seconds after `now`.
    [[nodiscard]] [[gnu::always_inline]] Vec2 foreseen(double now, double ahead) {
        return unit_.journey.earlier().empty() ? position(now + ahead) : unit_.asKnownAt(now).position(now + ahead);
    }
    [[nodiscard]] Stride stride(double time);

private:
    [[nodiscard]] [[gnu::always_inline]] Progress progress(double time) {
        if (time < steady_.begin || time >= steady_.end)
            seek(time);
        return start_.after(time - steady_.begin);
    }
    void seek(double time);

    Trajectory unit_;
    Interval steady_;
    Progress start_; ///< At the beginning of steady_, with its rates in real time.
};

[[gnu::always_inline]] inline Stride Tracker::stride(double time) {
    const Progress now = progress(time);
    const Track::Pose pose = now.pose();
    if (now.resting)
        return {pose.position, {}, 0, now.steadyFor};
    const double lasts = std::min(now.steadyFor, timeToCover(pose.smoothFor, now.speed, now.accel));
    const double fastest = now.accel > 0 ? now.speed + now.accel * lasts : now.speed;
    return {pose.position, pose.heading * now.speed, std::abs(now.accel) + pose.curvature * square(fastest), lasts};
}

} // namespace waymark
