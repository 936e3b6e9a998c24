#pragma once

#include "core/combat/trajectory.h"
#include "core/motion/visits.h"

namespace waymark {

using UnitId = std::uint32_t; ///< Units are numbered from 0 in order of spawning.

/// The units that share a type, a route and an end action, and so a journey.
struct Cohort {
    std::shared_ptr<const Journey> journey;
    std::size_t type = 0;
    std::size_t route = 0;
    std::vector<UnitId> units;
};

struct Wound {
    double time = 0;
    double health = 0; ///< What is left after it.
};

struct Unit {
    UnitClock clock;
    std::uint32_t cohort = 0;
    std::uint32_t spawn = 0;

    double gone = infinity; ///< When it dies or leaks. A leak may lie past the end of the run.
    std::optional<std::uint32_t> killer;
    std::uint32_t firstWound = 0; ///< In Run::wounds.
    std::uint32_t woundCount = 0;
};

enum class Outcome : std::uint8_t {
    InFlight,
    Hit,
    Missed,
    Wasted ///< A miss whose target died or left while it flew.
};

struct Shot {
    double fired = 0;
    double ended = 0; ///< For a bullet still in flight, the end of the run.
    Vec2 heading;     ///< At the muzzle.
    Vec2 end;
    std::uint32_t tower = 0;
    std::uint32_t type = 0;
    UnitId target = 0;
    /// Its way in Run::bulletPoints: each place where it aimed again.
    std::uint32_t firstPoint = 0;
    std::uint32_t pointCount = 0;
    Outcome outcome = Outcome::InFlight;
};

/// From the muzzle, and only for drawing. These are most of a run's memory.
struct BulletPoint {
    float x = 0;
    float y = 0;
};

/// The cohorts that pass through a tower's range, and when.
struct Watch {
    std::uint32_t cohort = 0;
    Visits visits;
};

struct Purchase {
    double due = 0;
    double made = infinity;
    std::uint32_t tower = 0;
    std::uint32_t type = 0; ///< What the tower is after it.
    bool upgrade = false;
    std::vector<Watch> watches;
};

struct Score {
    std::size_t shots = 0;
    std::size_t hits = 0;
    std::size_t missed = 0; ///< Wasted ones too.
    std::size_t wasted = 0;
    std::size_t kills = 0;
    double damage = 0;
    double spent = 0;
};

struct TowerRecord {
    Score score;
    std::vector<std::uint32_t> purchases; ///< Those made, as indexes into Run::purchases.
    std::vector<double> shotTimes;
};

enum class EventType : std::uint8_t { Spawn, Point, Shot, Hit, Miss, Kill, Leak, Build, Upgrade };

/// What the towers did, in order. The index is that of a shot, of a killed unit or of a purchase.
struct Deed {
    EventType type = EventType::Shot;
    std::uint32_t index = 0;
};

/// All that happens in a level from start to end, which can be read at any time: see frame.h and events.h.
struct Run {
    Level level;
    double duration = 0;
    std::optional<std::string> limitPassed; ///< Why it was cut short, if it was.

    std::vector<Cohort> cohorts;
    std::vector<Unit> units;
    std::vector<double>
        health; ///< Of each unit at the end; 0 if it was killed. Apart, as towers scan it at every shot.
    std::vector<TowerRecord> towers;
    std::vector<Purchase> purchases; ///< In the order in which they come in line.

    Score score;
    std::size_t spawned = 0;
    std::size_t leaked = 0;
    std::optional<double> gold;

    // The history, which a run for totals alone leaves out, as it does shot times.
    std::vector<Shot> shots;
    std::vector<BulletPoint> bulletPoints;
    std::vector<Wound> wounds;
    std::vector<Deed> deeds;
    double longestFlight = 0;

    [[nodiscard]] bool reached(double time) const { return time <= duration + instant; }
    [[nodiscard]] bool leaks(const Unit &unit) const { return !unit.killer && reached(unit.gone); }
    /// Below 0 if more leaked than there were lives.
    [[nodiscard]] std::optional<int> lives() const {
        return level.lives ? std::optional(*level.lives - static_cast<int>(leaked)) : std::nullopt;
    }
    [[nodiscard]] const UnitType &typeOf(const Unit &unit) const { return level.unitTypes[cohorts[unit.cohort].type]; }
    [[nodiscard]] Trajectory trajectoryOf(const Unit &unit) const {
        return {*cohorts[unit.cohort].journey, unit.clock, unit.gone};
    }
    [[nodiscard]] std::span<const Wound> woundsOf(const Unit &unit) const {
        return std::span(wounds).subspan(unit.firstWound, unit.woundCount);
    }
    /// Where a shot's straight leg starts, counting from 0. The one after its last is where it ended.
    [[nodiscard]] Vec2 legStart(const Shot &shot, std::size_t leg) const {
        if (leg > shot.pointCount)
            return shot.end;
        const BulletPoint offset = leg == 0 ? BulletPoint{} : bulletPoints[shot.firstPoint + leg - 1];
        return level.towers[shot.tower].position() + Vec2{offset.x, offset.y};
    }
};

/// One unit that has been given orders, and so has a journey of its own.
struct Guidance {
    std::size_t spawn = 0;
    std::size_t place = 0;
    std::shared_ptr<const Journey> journey;
};

// A unit's spawn and its place in it stay the same from one run to the next, which its number may not.
[[nodiscard]] std::size_t placeInSpawn(const Run &run, UnitId unit);
[[nodiscard]] std::optional<UnitId> unitInSpawn(const Run &run, std::size_t spawn, std::size_t place);

/// The same number for times that count as one instant, to order events by.
[[nodiscard]] inline std::uint64_t tickOf(double time) {
    return static_cast<std::uint64_t>((std::min(time, 1e9) + instant / 2) * (1 / instant));
}

} // namespace waymark
