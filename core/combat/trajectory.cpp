#include "core/combat/trajectory.h"

namespace waymark {
namespace {

/// The least time in which a `gap` that shrinks at `closing`, and ever faster by at most `swerve`, can close.
double timeToClose(double gap, double closing, double swerve) {
    const double root = std::sqrt(square(closing) + 2 * swerve * gap);
    if (closing > 0)
        return 2 * gap / (closing + root);
    return swerve > 0 ? (root - closing) / swerve : infinity;
}

} // namespace

Stride strideAt(const Trajectory &target, double time) {
    const UnitClock::Reading clock = target.clock.read(time);
    const Progress progress = target.journey.progress(clock.age);
    const Track::Pose pose = progress.pose();
    double lasts = progress.steadyFor;
    double swerve = 0;
    if (!progress.resting) {
        lasts = std::min(lasts, timeToCover(pose.smoothFor, progress.speed, progress.accel));
        swerve =
            std::abs(progress.accel) + pose.curvature * square(progress.speed + std::max(0.0, progress.accel) * lasts);
    }
    return {pose.position, pose.heading * (progress.speed * clock.rate), swerve * square(clock.rate),
            std::min(lasts / clock.rate, clock.until - time)};
}

MotionState Trajectory::at(double time) const {
    const UnitClock::Reading reading = clock.read(time);
    MotionState state = journey.at(reading.age);
    if (reading.until < infinity) {
        state.speed *= reading.rate;
        state.action = journey.gait().actionAt(state.speed);
        state.timeLeft = clock.timeAt(reading.age + state.timeLeft) - time;
    }
    return state;
}

// Each step is as long as is sure not to pass a contact, so nothing tunnels; near one, the steps are Newton's.
std::optional<double> firstContact(const Trajectory &target, const Probe &probe, Interval during) {
    // A meeting place is found more finely than a hit, so that a bullet sent there hits even a target of no radius.
    const double tolerance = probe.growth > 0 ? 1e-7 : 1e-6;
    const double probeSpeed = length(probe.velocity) + probe.growth;
    const double fastestClosing = probeSpeed + target.journey.topSpeed();
    for (double time = during.begin; time <= during.end + instant;) {
        const Stride stride = strideAt(target, time);
        const double elapsed = time - probe.start;
        const Vec2 offset = stride.position - (probe.centre + probe.velocity * elapsed);
        const double apart = length(offset);
        const double gap = apart - probe.radius - probe.growth * elapsed;
        const double strideEnd = std::max(stride.lasts, instant);

        double step = 0;
        if (gap > tolerance) {
            const double closing = probe.growth - dot(offset, stride.velocity - probe.velocity) / apart;
            step = std::max(gap / fastestClosing, std::min(strideEnd, timeToClose(gap, closing, stride.swerve)));
            // However many laps it makes meanwhile, it never leaves its track.
            if (target.journey.repeats()) {
                const double toTrack = target.journey.course().track.bounds().distanceTo(stride.position - offset);
                step = std::max(step, (toTrack - (apart - gap)) / probeSpeed);
            }
        } else if (probe.growth > 0 && gap < -Track::accuracy) {
            // It jumped to the start of its route, inside the rim, and can be met only by outrunning the rim.
            step = std::min(strideEnd, timeToClose(-gap, length(stride.velocity) - probe.growth, stride.swerve));
        }
        if (time + step == time)
            return std::min(time, during.end);
        time += step;
    }
    return std::nullopt;
}

} // namespace waymark
