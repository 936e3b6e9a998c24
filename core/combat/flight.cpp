#include "core/combat/flight.h"

#include "core/combat/aiming.h"

namespace waymark {

void Flight::launch(Vec2 muzzle, const TowerType &type, const Trajectory &target, double radius, double now) {
    type_ = &type;
    radius_ = radius;
    fired_ = now;
    const double turn = type.turnRate.value_or(infinity) * type.reaim;
    sharpestTurn_ = turn < 180 ? std::optional(turnOf(turn)) : std::nullopt;
    const Vec2 aim = aimPoint(muzzle, type, target, now);
    legs_.assign(1, {muzzle, normalized(aim - muzzle, headingOf(Direction::North))});
    plan(target, now, type.aim == Aim::Homing ? distance(muzzle, aim) : 0);
}

void Flight::replan(const Trajectory &target, double now) {
    legs_.resize(legAt(now) + 1);
    plan(target, now, 0);
}

std::size_t Flight::legAt(double time) const {
    // A hit comes before an aim at the same instant, which then is planned again.
    const double flown = std::max(0.0, (time - instant - fired_) / type_->reaim);
    return static_cast<std::size_t>(std::min(flown, static_cast<double>(legs_.size() - 1)));
}

Vec2 Flight::position(double time) const {
    const std::size_t leg = legAt(time);
    return legs_[leg].from + legs_[leg].heading * (type_->bulletSpeed * (time - legStart(leg)));
}

Vec2 Flight::steered(Vec2 heading, Vec2 wanted) const {
    if (!sharpestTurn_ || dot(heading, wanted) >= sharpestTurn_->x)
        return wanted;
    return rotated(heading, {sharpestTurn_->x, cross(heading, wanted) < 0 ? -sharpestTurn_->y : sharpestTurn_->y});
}

/// `clearance` is the distance from the last leg's start to the place that it aims at, or 0 if that is not known.
void Flight::plan(const Trajectory &target, double from, double clearance) {
    const double speed = type_->bulletSpeed;
    const double spent = fired_ + type_->bulletReach() / speed;
    const double chaseEnd = std::min(spent, target.gone);
    const double topSpeed = target.journey.topSpeed();
    // Beyond this from the place aimed at, a whole leg cannot touch the target, and needs no search.
    const double safe = radius_ + speed * type_->reaim + topSpeed * (type_->leadTime + type_->reaim);
    // A very long chase is planned in parts, as the target seldom lives to see its end.
    const std::size_t mostLegs = 2 * legs_.size() + 64;

    ending_ = Ending::Miss;
    endTime_ = spent;
    while (from <= chaseEnd + instant) {
        const Leg leg = legs_.back();
        const double nextAim = type_->aim == Aim::Homing ? legStart(legs_.size()) : infinity;
        if (clearance <= safe) {
            const Probe bullet{legStart(legs_.size() - 1), leg.from, leg.heading * speed, radius_};
            if (const auto hit = firstContact(target, bullet, {from, std::min(nextAim, chaseEnd)})) {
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
        const Vec2 toAim = target.asKnownAt(from).position(from + type_->leadTime) - here;
        clearance = length(toAim);
        legs_.push_back({here, clearance > 0 ? steered(leg.heading, toAim / clearance) : leg.heading});
    }
}

} // namespace waymark
