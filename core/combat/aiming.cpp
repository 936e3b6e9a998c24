#include "core/combat/aiming.h"
#include "core/combat/contact.h"

namespace waymark {

std::optional<Meeting> intercept(Vec2 muzzle, const TowerType &type, const Trajectory &target, double now) {
    const double last = std::min(now + type.bulletReach() / type.bulletSpeed, target.gone);
    Tracker tracker(target);
    const auto time = firstContact(tracker, {.start = now, .centre = muzzle, .growth = type.bulletSpeed}, {now, last});
    return time ? std::optional(Meeting{*time, tracker.position(*time)}) : std::nullopt;
}

Vec2 aimPoint(Vec2 muzzle, const TowerType &type, Tracker &target, double now) {
    if (type.aim == Aim::Lead || type.aim == Aim::Homing)
        return target.foreseen(now, type.leadTime);
    if (type.aim == Aim::Intercept)
        if (const auto meeting = intercept(muzzle, type, target.unit().asKnownAt(now), now))
            return meeting->place;
    return target.position(now);
}

} // namespace waymark
