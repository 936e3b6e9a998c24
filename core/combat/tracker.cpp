#include "core/combat/tracker.h"

namespace waymark {

void Tracker::seek(double time) {
    const UnitClock::Reading clock = unit_.clock.read(time);
    start_ = unit_.journey.progress(clock.age);
    start_.speed *= clock.rate;
    start_.accel *= square(clock.rate);
    start_.steadyFor = std::min(start_.steadyFor / clock.rate, clock.until - time);
    // The next phase counts from an instant before it starts.
    steady_ = {time, time + start_.steadyFor - 2 * instant / clock.rate};
}

} // namespace waymark
