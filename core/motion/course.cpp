#include "core/motion/course.h"

namespace waymark {

NextPoint nextPoint(const MotionState &state) {
    const Course &course = *state.course;
    const std::span<const double> distances = course.track.pointDistances();
    const auto next = state.travel == Travel::Forward
                          ? std::upper_bound(distances.begin(), distances.end() - 1, state.along + Track::slack)
                          : std::lower_bound(distances.begin() + 1, distances.end(), state.along - Track::slack) - 1;
    return {static_cast<std::size_t>(next - distances.begin()) % course.route.points.size(),
            std::abs(*next - state.along)};
}

} // namespace waymark
