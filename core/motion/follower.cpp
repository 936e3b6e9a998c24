#include "core/motion/follower.h"

#include <utility>

namespace waymark {

Follower::Follower(const Route &route, const Gait &gait, EndAction end)
    : Follower(std::make_shared<const Course>(route), gait, end) {}

Follower::Follower(std::shared_ptr<const Course> course, const Gait &gait, EndAction end)
    : course_(std::move(course)), gait_(gait), end_(end), trip_(*course_, gait_, end_, firstDeparture(*course_)),
      state_(stateOf(gait_, trip_.at(0))) {
    state_.action = Action::Stand; // so that setting off is reported
    passPoints();
    observe(0);
}

void Follower::setRoute(const Route &route, EndAction end) {
    Follower fresh(route, gait_, end);
    fresh.pending_.clear();
    fresh.arrivalsTold_ = 0;
    fresh.state_ = state_; // changes are told against what the game last saw
    fresh.passPoints();
    fresh.observe(0);
    fresh.told_ = std::move(told_); // the game may be going through these right now
    *this = std::move(fresh);
}

void Follower::setSpeed(double speed) {
    gait_.speed = std::max(0.0, speed);
    if (finished_)
        return;
    beginTrip(trip_.resumedAt(time_));
    time_ = 0;
    passPoints();
    observe(0);
}

std::span<const FollowerEvent> Follower::advance(double seconds) {
    time_ += std::max(0.0, seconds);
    passPoints();
    for (auto next = trip_.next(); next && time_ + instant >= trip_.duration(); next = trip_.next()) {
        time_ -= trip_.duration();
        walkedBefore_ += course_->track.length();
        beginTrip(*next);
        passPoints();
    }
    observe(time_);
    if (!finished_ && trip_.finishes() && time_ + instant >= trip_.duration()) {
        finished_ = true;
        report(FollowerEvent::Kind::Finished);
    }
    told_.swap(pending_);
    pending_.clear();
    return told_;
}

void Follower::beginTrip(const Departure &departure) {
    trip_ = Trip(*course_, gait_, end_, departure);
    arrivalsTold_ = 0;
}

void Follower::passPoints() {
    const std::span<const Arrival> arrivals = trip_.arrivals();
    for (; arrivalsTold_ < arrivals.size() && arrivals[arrivalsTold_].time <= time_ + instant; ++arrivalsTold_) {
        const Arrival &arrival = arrivals[arrivalsTold_];
        point_ = arrival.point;
        report(FollowerEvent::Kind::ReachedPoint);
        // A turn between two points that one frame passes is still told. The seam between trips is no rest.
        if (!trip_.next() || arrival.time + instant < trip_.duration())
            observe(arrival.time);
    }
}

void Follower::observe(double time) {
    Progress progress = trip_.at(time);
    progress.walkedBefore = walkedBefore_;
    const MotionState before = std::exchange(state_, stateOf(gait_, progress));
    if (state_.direction != before.direction)
        report(FollowerEvent::Kind::ChangedDirection);
    if (state_.action != before.action)
        report(FollowerEvent::Kind::ChangedAction);
}

void Follower::report(FollowerEvent::Kind kind) {
    pending_.push_back({kind, point_, state_.direction, state_.action});
}

} // namespace waymark
