#include "core/motion/journey.h"

#include "core/level/names.h"
#include "core/motion/ways.h"

namespace waymark {

Journey::Journey(std::shared_ptr<const Course> course, const Gait &gait, EndAction end)
    : course_(std::move(course)), gait_(gait) {
    const bool loops = end == EndAction::Loop;
    if (loops && course_->route.closed)
        planRunUp();
    planStages(end, runUp_.laps > 0 ? Departure{.speed = gait_.accel * runUp_.duration} : firstDeparture(*course_),
               runUp_.duration, runUp_.laps * course_->track.length());

    const Stage &firstRound = repeats() && end == EndAction::PingPong ? stages_[1] : stages_[0];
    settlesAt_ = runUp_.laps > 0 ? ageAt(course_->track.length()) : firstRound.start + firstRound.trip.duration();
    if (end == EndAction::Leak && firstRound.trip.finishes())
        leavesAt_ = settlesAt_;
    if (repeats() && loops && !course_->route.closed)
        topSpeed_ = infinity;
}

Journey Journey::redirected(double age, std::shared_ptr<const Course> course, const Gait &gait) const {
    const MotionState state = at(age);
    Journey next;
    next.course_ = std::move(course);
    next.gait_ = gait;
    next.since_ = age;
    next.topSpeed_ = topSpeed_;
    std::ranges::copy_if(earlier_, std::back_inserter(next.earlier_),
                         [&](const auto &part) { return part->since_ <= age; });
    if (since_ <= age) {
        Journey last = *this;
        last.earlier_ = {};
        next.earlier_.push_back(std::make_shared<const Journey>(std::move(last)));
    }
    next.planStages(EndAction::Stop, {.speed = state.speed, .facing = state.direction}, age, state.walked);
    next.settlesAt_ = age + next.stages_.front().trip.duration();
    return next;
}

const Journey &Journey::earlierAt(double age) const {
    return *std::ranges::upper_bound(earlier_.begin() + 1, earlier_.end(), age + instant, {}, &Journey::since)[-1];
}

Progress Journey::earlierProgress(double age) const {
    const auto next = std::ranges::upper_bound(earlier_, age + instant, {}, &Journey::since);
    Progress then = earlierAt(age).progress(age);
    then.steadyFor = std::min(then.steadyFor, (next == earlier_.end() ? since_ : (*next)->since_) - age);
    return then;
}

void Journey::planRunUp() {
    const Route &route = course_->route;
    const std::span<const double> distances = course_->track.pointDistances();
    double slowest = infinity;
    for (std::size_t leg = 0; leg < route.points.size(); ++leg) {
        if (route.points[leg].wait > 0)
            return;
        if (distances[leg + 1] > distances[leg])
            slowest = std::min(slowest, gait_.speed * route.points[leg].speed);
    }
    if (std::isfinite(slowest)) {
        runUp_.laps = std::floor(square(slowest) / (2 * gait_.accel) / distances.back());
        runUp_.duration = std::sqrt(2 * runUp_.laps * distances.back() / gait_.accel);
    }
}

void Journey::planStages(EndAction end, Departure first, double start, double walked) {
    for (std::optional departure = first; departure;) {
        // Once a trip begins as an earlier one did, all that followed that one follows again.
        const auto same = std::ranges::find(stages_, *departure, [](const Stage &s) { return s.trip.departure(); });
        if (same != stages_.end()) {
            firstRepeated_ = static_cast<std::size_t>(same - stages_.begin());
            repeatsFrom_ = same->start;
            period_ = std::max(start - same->start, instant);
            walkedPerPeriod_ = walked - same->walkedBefore;
            return;
        }
        const Trip &trip = stages_.emplace_back(Stage{Trip(*course_, gait_, end, *departure), start, walked}).trip;
        start += trip.duration();
        walked += course_->track.length();
        topSpeed_ = std::max(topSpeed_, trip.topSpeed() * 1.01); // a span runs a hair fast in places
        departure = trip.next();
    }
}

Progress Journey::runUpProgress(double age) const {
    const double lap = course_->track.length();
    const double walked = gait_.accel * square(age) / 2;
    const double before = std::floor((walked + Track::slack) / lap) * lap;
    const double lapLeft = timeToCover(before + lap, 0, gait_.accel) - age;
    return {.course = course_.get(),
            .covered = std::max(0.0, walked - before),
            .speed = gait_.accel * age,
            .accel = gait_.accel,
            .steadyFor = lapLeft,
            .timeLeft = lapLeft,
            .walkedBefore = before};
}

double Journey::ageAt(double walked) const {
    if (walked < stages_.front().walkedBefore) {
        const auto next = std::ranges::upper_bound(
            earlier_, walked, {}, [](const auto &part) { return part->progress(part->since_).walkedBefore; });
        return next == earlier_.begin() ? timeToCover(walked, 0, gait_.accel) : next[-1]->ageAt(walked);
    }
    const double repeated = repeats() ? walked - Track::slack - stages_[firstRepeated_].walkedBefore : 0;
    const double rounds = repeated > 0 ? std::floor(repeated / walkedPerPeriod_) : 0;
    walked -= rounds * walkedPerPeriod_;
    const Stage *stage = &stages_.back();
    while (stage != stages_.data() && stage->walkedBefore >= walked - Track::slack)
        --stage;
    return rounds * period_ + stage->start + stage->trip.timeReaching(walked - stage->walkedBefore);
}

std::vector<Arrival> Journey::eventsUntil(double age, std::size_t most) const {
    const SharedList<Waypoint> &points = course_->route.points;
    const auto hasEvent = [&](std::size_t point) { return !points[point].event.empty(); };
    std::vector<Arrival> events;
    const auto wanted = [&](double time) { return time <= age + instant && events.size() <= most; };
    const auto add = [&](double time, std::size_t point) {
        if (hasEvent(point) && wanted(time))
            events.push_back({time, point});
    };
    if (std::ranges::all_of(points, &std::string::empty, &Waypoint::event))
        return events;

    const std::span<const double> distances = course_->track.pointDistances();
    if (runUp_.laps > 0)
        add(0, 0);
    for (std::size_t lap = 0; static_cast<double>(lap) < runUp_.laps; ++lap) {
        const double before = static_cast<double>(lap) * distances.back();
        if (!wanted(ageAt(before)))
            return events;
        for (std::size_t point = 1; point < distances.size(); ++point)
            add(ageAt(before + distances[point]), point % points.size());
    }

    std::size_t firstRepeatedEvent = 0;
    for (const Stage &stage : stages_) {
        if (&stage == &stages_[firstRepeated_])
            firstRepeatedEvent = events.size();
        for (const Arrival &arrival : stage.trip.arrivals())
            add(stage.start + arrival.time, arrival.point);
    }
    for (std::size_t i = firstRepeatedEvent; repeats() && i < events.size(); ++i)
        add(events[i].time + period_, events[i].point);
    return events;
}

Journey journeyOf(const Level &level, const Spawn &spawn) {
    return {std::make_shared<const Course>(
                walkedRoutes(level).at(indexOf(level.routes, spawn.route).value_or(level.routes.size())).route),
            gaitOf(named(level.unitTypes, spawn.unit)), spawn.end};
}

} // namespace waymark
