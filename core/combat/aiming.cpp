#include "core/combat/aiming.h"

namespace waymark {

std::optional<Meeting> intercept(Vec2 muzzle, const TowerType &type, const Trajectory &target, double now) {
    const double last = std::min(now + type.bulletReach() / type.bulletSpeed, target.gone);
    const auto time = firstContact(target, {.start = now, .centre = muzzle, .growth = type.bulletSpeed}, {now, last});
    return time ? std::optional(Meeting{*time, target.position(*time)}) : std::nullopt;
}

Vec2 aimPoint(Vec2 muzzle, const TowerType &type, const Trajectory &target, double now) {
    if (type.aim == Aim::Lead || type.aim == Aim::Homing)
        return target.asKnownAt(now).position(now + type.leadTime);
    if (type.aim == Aim::Intercept)
        if (const auto meeting = intercept(muzzle, type, target.asKnownAt(now), now))
            return meeting->place;
    return target.position(now);
}

} // namespace waymark
