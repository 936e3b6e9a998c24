#pragma once

#include "core/combat/run.h"

namespace waymark {

struct UnitView {
    UnitId id = 0;
    std::size_t type = 0;
    MotionState motion;
    double health = infinity;
    double sinceHit = infinity;
    bool slowed = false;

    bool operator==(const UnitView &) const = default;
};

struct TowerView {
    std::optional<std::size_t> type; ///< None until it is built.
    Vec2 heading{0, -1};             ///< Of its turret.
    std::optional<UnitId> target;    ///< The unit that it would pick now.
    double sinceShot = infinity;
    int upgrades = 0;

    bool operator==(const TowerView &) const = default;
};

struct BulletView {
    std::size_t type = 0;
    Vec2 position;
    Vec2 heading;
    double flown = 0;

    bool operator==(const BulletView &) const = default;
};

/// What a hit, a death or a leak leaves on the screen for a moment.
struct Flash {
    static constexpr double lasts = 0.45;

    EventType kind = EventType::Hit;
    std::size_t type = 0; ///< The tower's for a hit, the unit's otherwise.
    Vec2 position;
    Vec2 centre; ///< Of the unit concerned, and so of a splash.
    double age = 0;

    bool operator==(const Flash &) const = default;
};

/// All that is on the screen at one time.
struct Frame {
    double time = 0;
    std::vector<UnitView> units; ///< In order of spawning.
    std::vector<TowerView> towers;
    std::vector<BulletView> bullets;
    std::vector<Flash> flashes;
    std::size_t killed = 0;
    std::size_t leaked = 0;
    std::optional<double> gold;
    std::optional<int> lives;

    [[nodiscard]] const UnitView *find(UnitId id) const;
    bool operator==(const Frame &) const = default;
};

/// Depends on nothing but its arguments, so seeking gives what playing does.
[[nodiscard]] Frame frameAt(const Run &run, double time);

} // namespace waymark
