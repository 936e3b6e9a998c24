#include "core/combat/trajectory.h"

namespace waymark {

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

} // namespace waymark
