#include "core/combat/flight.h"

#include "core/combat/aiming.h"
#include "core/combat/contact.h"

namespace waymark {

void Flight::launch(Vec2 muzzle, const TowerType &type, const Trajectory &target, double radius, double now) {
    type_ = &type;
    radius_ = radius;
    fired_ = now;
    const double turn = type.turnRate.value_or(infinity) * type.reaim;
    sharpestTurn_ = turn < 180 ? std::optional(turnOf(turn)) : std::nullopt;
    Tracker tracker(target);
    const Vec2 aim = aimPoint(muzzle, type, tracker, now);
    legs_.assign(1, {muzzle, normalized(aim - muzzle, headingOf(Direction::North))});
    plan(tracker, now, type.aim == Aim::Homing ? distance(muzzle, aim) : 0);
}

void Flight::replan(const Trajectory &target, double now) {
    legs_.resize(legAt(now) + 1);
    Tracker tracker(target);
    plan(tracker, now, 0);
}

std::size_t Flight::legAt(double time) const {
    // A hit comes before an aim at the same instant, which then is planned again.
    const double flown = std::max(0.0, (time - instant - fired_) / type_->reaim);
    return static_cast<std::size_t>(std::min(flown, static_cast<double>(legs_.size() - 1)));
}

/// `clearance` is the distance from the last leg's start to the place that it aims at, or 0 if that is not known.
void Flight::plan(Tracker &target, double from, double clearance) {
    const double speed = type_->bulletSpeed;
    const double spent = fired_ + type_->bulletReach() / speed;
    const double chaseEnd = std::min(spent, target.unit().gone);
    const double topSpeed = target.unit().journey.topSpeed();
    // The target's edge is within this of the place aimed at, so most legs end before they could touch it.
    const double margin = radius_ + topSpeed * type_->leadTime;
    const double leastTimePerPixel = 1 / (speed + topSpeed);
    // A very long chase is planned in parts, as the target seldom lives to see its end.
    const std::size_t mostLegs = 2 * legs_.size() + 64;

    ending_ = Ending::Miss;
    endTime_ = spent;
    for (Leg leg = legs_.back(); from <= chaseEnd + instant; legs_.push_back(leg)) {
        const double nextAim = type_->aim == Aim::Homing ? legStart(legs_.size()) : infinity;
        if (const double soonest = from + (clearance > margin ? (clearance - margin) * leastTimePerPixel : 0);
            soonest <= nextAim + instant) {
            const Probe bullet{legStart(legs_.size() - 1), leg.from, leg.heading * speed, speed, radius_};
            if (const auto hit = firstContact(target, bullet, {soonest, std::min(nextAim, chaseEnd)})) {
                ending_ = Ending::Hit;
                endTime_ = *hit;
                return;
            }
        }
        if (nextAim + instant >= chaseEnd)
            return;
        if (legs_.size() >= mostLegs) {
            ending_ = Ending::StillPlanning;
            endTime_ = nextAim;
            return;
        }
        from = nextAim;
        const Vec2 here = leg.from + leg.heading * (speed * type_->reaim);
        const Vec2 toAim = target.foreseen(from, type_->leadTime) - here;
        clearance = length(toAim);
        leg = {here, clearance > 0 ? steered(leg.heading, toAim / clearance) : leg.heading};
    }
}

} // namespace waymark
