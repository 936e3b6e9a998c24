#include "core/motion/visits.h"

namespace waymark {
namespace {

/// A visit counts for an instant past its end, and the next trip's start an instant early.
double justBefore(double tripEnd) {
    return tripEnd - 2 * instant;
}

} // namespace

Visits::Visits(const Journey &journey, std::span<const Interval> stretches) : journey_(&journey) {
    if (journey.runUp().laps > 0)
        runUpStretches_.assign(stretches.begin(), stretches.end());
    const double length = journey.course().track.length();
    for (const Journey::Stage &stage : journey.stages()) {
        const Trip &trip = stage.trip;
        const bool forward = trip.departure().travel == Travel::Forward;
        const bool stays = !journey.repeats() && journey.leavesAt() == infinity;
        const double last = stays ? infinity : justBefore(trip.duration());
        if (stage.start <= journey.repeatsFrom())
            firstRepeated_ = visits_.size();
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            const Interval stretch = stretches[forward ? i : stretches.size() - 1 - i];
            const double begin = trip.timeReaching(forward ? stretch.begin : length - stretch.end);
            const double end = std::min(last, trip.timeLeaving(forward ? stretch.end : length - stretch.begin));
            if (begin <= end && begin < infinity)
                visits_.push_back({stage.start + begin, stage.start + end});
        }
    }
    noteFirst();
}

Visits::Visits(const Journey &journey, Vec2 centre, double radius)
    : Visits(journey, journey.course().track.within(centre, radius)) {
    std::vector<Interval> before;
    const auto parts = journey.earlier();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Visits part(*parts[i], centre, radius);
        const double last = justBefore((i + 1 < parts.size() ? *parts[i + 1] : journey).since());
        for (auto visit = part.from(parts[i]->since()); visit && visit->begin <= last;
             visit = visit->end < last ? part.from(visit->end + 2 * instant) : std::nullopt)
            before.push_back({visit->begin, std::min(visit->end, last)});
    }
    visits_.insert(visits_.begin(), before.begin(), before.end());
    noteFirst();
}

void Visits::includeLeaving() {
    if (!visits_.empty() && visits_.back().end == justBefore(journey_->leavesAt()))
        visits_.back().end = journey_->leavesAt();
    noteFirst();
}

void Visits::noteFirst() {
    first_ = from(0);
    single_ = visits_.size() == 1 && !journey_->repeats();
}

std::optional<Interval> Visits::from(double age) const {
    if (!runUpStretches_.empty() && age < journey_->runUp().duration)
        if (const auto visit = inRunUp(age))
            return visit;
    return inStages(age);
}

std::optional<Interval> Visits::inRunUp(double age) const {
    const double lap = journey_->course().track.length();
    const double before = journey_->progress(age).walkedBefore;
    for (const double walked : {before, before + lap}) {
        if (walked > (journey_->runUp().laps - 0.5) * lap)
            break;
        const double last = justBefore(journey_->ageAt(walked + lap));
        for (const Interval stretch : runUpStretches_) {
            const Interval visit{journey_->ageAt(walked + stretch.begin),
                                 std::min(last, journey_->ageAt(walked + stretch.end))};
            if (visit.end + instant >= age && visit.begin <= visit.end)
                return visit;
        }
    }
    return std::nullopt;
}

std::optional<Interval> Visits::inStages(double age) const {
    const bool repeats = journey_->repeats() && firstRepeated_ < visits_.size();
    const double period = journey_->period();
    const double beyond = repeats ? age - instant - visits_.back().end : 0;
    double shift = beyond > 0 ? std::ceil(beyond / period) * period : 0;
    const auto repeated = visits_.begin() + static_cast<std::ptrdiff_t>(firstRepeated_);
    auto visit = std::ranges::lower_bound(shift > 0 ? repeated : visits_.begin(), visits_.end(), age - instant - shift,
                                          {}, &Interval::end);
    if (visit == visits_.end()) {
        if (!repeats)
            return std::nullopt;
        visit = repeated;
        shift += period;
    }
    return Interval{visit->begin + shift, visit->end + shift};
}

} // namespace waymark
