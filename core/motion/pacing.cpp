#include "core/motion/pacing.h"

namespace waymark {

std::vector<double> arrivalTimes(const Course &course, const Gait &gait, EndAction end) {
    std::vector<double> times(legCount(course.route) + 1, infinity);
    const Trip trip(course, gait, end, firstDeparture(course));
    std::ranges::transform(trip.arrivals(), times.begin(), &Arrival::time);
    return times;
}

std::optional<double> speedToArrive(const Course &course, Gait gait, EndAction end, std::size_t arrival,
                                    double seconds) {
    const auto timeAt = [&](double speed) {
        gait.speed = speed;
        return arrivalTimes(course, gait, end)[arrival];
    };
    double slow = 1e-6;
    double fast = 1e6;
    if (timeAt(fast) > seconds || timeAt(slow) < seconds)
        return std::nullopt;
    while (fast - slow > fast * 1e-12) {
        const double middle = std::sqrt(slow * fast);
        (timeAt(middle) > seconds ? slow : fast) = middle;
    }
    // The roundest speed that is still on time reads best in the file.
    for (int decimals = 0; decimals < 10; ++decimals) {
        const double parts = std::pow(10, decimals);
        if (const double round = std::round(fast * parts) / parts; std::abs(timeAt(round) - seconds) < 2e-4)
            return round;
    }
    return fast;
}

} // namespace waymark
