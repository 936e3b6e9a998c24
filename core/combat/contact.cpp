#include "core/combat/contact.h"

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

// Each step is as long as is sure not to pass a contact, so nothing tunnels; near one, the steps are Newton's.
std::optional<double> firstContact(Tracker &target, const Probe &probe, Interval during) {
    const Journey &journey = target.unit().journey;
    // A meeting place is found more finely than a hit, so that a bullet sent there hits even a target of no radius.
    const double tolerance = probe.growth > 0 ? 1e-7 : 1e-6;
    const double probeSpeed = probe.speed + probe.growth;
    const double fastestClosing = probeSpeed + journey.topSpeed();
    for (double time = during.begin; time <= during.end + instant;) {
        const Stride stride = target.stride(time);
        const double elapsed = time - probe.start;
        const Vec2 offset = stride.position - (probe.centre + probe.velocity * elapsed);
        const double apart = length(offset);
        const double gap = apart - probe.radius - probe.growth * elapsed;
        const double strideEnd = std::max(stride.lasts, instant);

        double step = 0;
        if (gap > tolerance) {
            const Vec2 outward = offset / apart;
            const Vec2 velocity = stride.velocity - probe.velocity;
            const double closing = probe.growth - dot(outward, velocity);
            step = std::max(gap / fastestClosing, std::min(strideEnd, timeToClose(gap, closing, stride.swerve)));
            // A last step that is sure to end within the tolerance needs no look at where it ends.
            const double widening = stride.swerve + square(cross(outward, velocity)) / apart;
            if (gap - closing * step + widening * square(step) / 2 <= tolerance &&
                step < std::min(stride.lasts, during.end - time))
                return time + step;
            // However many laps it makes meanwhile, it never leaves its track.
            if (journey.repeats()) {
                const double toTrack = journey.course().track.bounds().distanceTo(stride.position - offset);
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
