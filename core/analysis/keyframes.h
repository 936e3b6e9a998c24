#pragma once

#include "core/combat/trajectory.h"

namespace waymark {

struct Key {
    double time = 0;
    double value = 0;
};

struct PoseKey {
    double time = 0;
    Direction direction = Direction::South;
    Action action = Action::Stand;
};

/// A unit's motion as three tracks for an engine's animation player. Times count from the beginning of what was baked.
struct Keyframes {
    /// Linear between keys. Where the unit jumps to the start of its route, two keys share a time.
    std::vector<Key> x;
    std::vector<Key> y;
    /// Each holds until the next, as a turn from 7 to 0 must never pass through 3.
    std::vector<PoseKey> poses;

    [[nodiscard]] Vec2 positionAt(double time) const;
    [[nodiscard]] PoseKey poseAt(double time) const;
};

inline constexpr double usualKeyTolerance = 0.25;

/// Few keys, whose replay stays within `tolerance` pixels of the unit.
[[nodiscard]] Keyframes bake(const Trajectory &unit, Interval during, double tolerance = usualKeyTolerance);
/// A place at each frame and at the end. Poses still change at their exact times.
[[nodiscard]] Keyframes bakeAtRate(const Trajectory &unit, Interval during, double framesPerSecond);

} // namespace waymark
