#include "core/combat/frame.h"

#include "core/combat/aiming.h"

namespace waymark {
namespace {

UnitView viewOf(const Run &run, UnitId id, double time) {
    const Unit &unit = run.units[id];
    UnitView view{.id = id,
                  .type = run.cohorts[unit.cohort].type,
                  .motion = run.trajectoryOf(unit).at(time),
                  .health = run.typeOf(unit).health.value_or(infinity),
                  .slowed = unit.clock.read(time).rate < 1};
    const std::span<const Wound> wounds = run.woundsOf(unit);
    if (const auto next = std::ranges::upper_bound(wounds, time + instant, {}, &Wound::time); next != wounds.begin()) {
        view.health = next[-1].health;
        view.sinceHit = time - next[-1].time;
    }
    return view;
}

void addUnits(const Run &run, Frame &frame) {
    const double time = frame.time;
    const auto born =
        std::ranges::partition_point(run.units, [&](const Unit &unit) { return unit.clock.born() <= time + instant; }) -
        run.units.begin();
    frame.units.reserve(std::min<std::size_t>(born, 20'000));
    for (UnitId id = 0; id < born; ++id) {
        const Unit &unit = run.units[id];
        if (unit.gone > time + instant) {
            frame.units.push_back(viewOf(run, id, time));
            continue;
        }
        ++(unit.killer ? frame.killed : frame.leaked);
        if (unit.killer && frame.gold)
            *frame.gold += run.typeOf(unit).bounty;
        if (time - unit.gone < Flash::lasts) {
            const Vec2 place = run.trajectoryOf(unit).position(unit.gone);
            frame.flashes.push_back({unit.killer ? EventType::Kill : EventType::Leak, run.cohorts[unit.cohort].type,
                                     place, place, time - unit.gone});
        }
    }
}

BulletView viewOf(const Run &run, const Shot &shot, double time) {
    const TowerType &type = run.level.towerTypes[shot.type];

    const double elapsed = std::max(0.0, time - shot.fired);
    const double legs = std::min(std::floor(elapsed / type.reaim), static_cast<double>(shot.pointCount));
    const Vec2 from = run.legStart(shot, static_cast<std::size_t>(legs));
    const Vec2 to = run.legStart(shot, static_cast<std::size_t>(legs) + 1);
    return {shot.type, stepToward(from, to, type.bulletSpeed * (elapsed - legs * type.reaim)),
            normalized(to - from, shot.heading), type.bulletSpeed * elapsed};
}

void addBullets(const Run &run, Frame &frame) {
    const double time = frame.time;
    auto shot = std::ranges::lower_bound(run.shots, time - run.longestFlight - Flash::lasts, {}, &Shot::fired);
    for (; shot != run.shots.end() && shot->fired <= time + instant; ++shot) {
        if (shot->ended > time + instant || shot->outcome == Outcome::InFlight)
            frame.bullets.push_back(viewOf(run, *shot, time));
        else if (shot->outcome == Outcome::Hit && time - shot->ended < Flash::lasts)
            frame.flashes.push_back({EventType::Hit, shot->type, shot->end,
                                     run.trajectoryOf(run.units[shot->target]).position(shot->ended),
                                     time - shot->ended});
    }
}

/// Points turrets at the units of one frame.
class Turrets {
public:
    Turrets(const Run &run, const Frame &frame) : run_(run), time_(frame.time) {
        if (run.towers.empty())
            return;
        for (const UnitView &unit : frame.units)
            fromLeft_.push_back({unit.motion.position, &unit});
        std::ranges::sort(fromLeft_, {}, [](const Sighting &s) { return s.position.x; });
    }

    [[nodiscard]] TowerView viewOf(std::size_t tower) const {
        const TowerRecord &record = run_.towers[tower];
        const auto made = std::ranges::count_if(
            record.purchases, [&](std::uint32_t index) { return run_.purchases[index].made <= time_ + instant; });
        if (made == 0)
            return {};

        const Purchase *purchase = &run_.purchases[record.purchases[made - 1]];
        TowerView view{.type = purchase->type, .upgrades = static_cast<int>(made - 1)};
        const auto nextShot = std::ranges::upper_bound(record.shotTimes, time_ + instant);
        if (nextShot != record.shotTimes.begin())
            view.sinceShot = time_ - nextShot[-1];
        const Vec2 muzzle = run_.level.towers[tower].position();
        if (const UnitView *target = pick(muzzle, run_.level.towerTypes[purchase->type])) {
            view.target = target->id;
            view.heading = normalized(target->motion.position - muzzle, view.heading);
        } else if (nextShot != record.shotTimes.begin()) {
            view.heading = normalized(lastSeen(*purchase, nextShot[-1]).value_or(muzzle) - muzzle, view.heading);
        }
        return view;
    }

private:
    struct Sighting {
        Vec2 position;
        const UnitView *unit;
    };

    [[nodiscard]] const UnitView *pick(Vec2 muzzle, const TowerType &type) const {
        const double range = type.range + Track::accuracy;
        const UnitView *picked = nullptr;
        Rank best;
        auto seen =
            std::ranges::lower_bound(fromLeft_, muzzle.x - range, {}, [](const Sighting &s) { return s.position.x; });
        for (; seen != fromLeft_.end() && seen->position.x <= muzzle.x + range; ++seen) {
            const Vec2 offset = seen->position - muzzle;
            if (dot(offset, offset) > square(range))
                continue;
            const UnitView &unit = *seen->unit;
            const Rank rank = rankOf(
                type.target, unit.id, unit.health, [&] { return unit.motion.toEnd; }, [&] { return length(offset); });
            if (rank.beats(best)) {
                best = rank;
                picked = &unit;
            }
        }
        return picked;
    }

    /// Where the last unit in range was when it left or died. That was after `lastShot` and before the tower was ready
    /// again, or it would have fired.
    [[nodiscard]] std::optional<Vec2> lastSeen(const Purchase &purchase, double lastShot) const {
        const double ready = std::min(time_, lastShot + run_.level.towerTypes[purchase.type].reload);
        const Unit *last = nullptr;
        double lastTime = -infinity;
        for (const Watch &watch : purchase.watches) {
            for (const UnitId id : run_.cohorts[watch.cohort].units) {
                const Unit &unit = run_.units[id];
                if (unit.clock.born() > ready + instant)
                    break;
                if (unit.gone < lastShot)
                    continue;
                const double lastAge = unit.clock.age(std::min(ready, unit.gone));
                for (auto visit = watch.visits.from(std::max(0.0, unit.clock.age(lastShot)));
                     visit && visit->begin <= lastAge + instant;
                     visit = visit->end < lastAge ? watch.visits.from(visit->end + 2 * instant) : std::nullopt) {
                    if (const double left = unit.clock.timeAt(std::min(visit->end, lastAge)); left > lastTime) {
                        lastTime = left;
                        last = &unit;
                    }
                }
            }
        }
        return last != nullptr ? std::optional(run_.trajectoryOf(*last).position(lastTime)) : std::nullopt;
    }

    const Run &run_;
    double time_;
    std::vector<Sighting> fromLeft_;
};

} // namespace

const UnitView *Frame::find(UnitId id) const {
    const auto found = std::ranges::lower_bound(units, id, {}, &UnitView::id);
    return found != units.end() && found->id == id ? &*found : nullptr;
}

Frame frameAt(const Run &run, double time) {
    Frame frame{.time = time, .gold = run.level.gold};
    addUnits(run, frame);
    addBullets(run, frame);
    const Turrets turrets(run, frame);
    for (std::size_t tower = 0; tower < run.towers.size(); ++tower)
        frame.towers.push_back(turrets.viewOf(tower));

    if (frame.gold)
        for (const Purchase &purchase : run.purchases)
            *frame.gold -= purchase.made <= time + instant ? run.level.towerTypes[purchase.type].cost : 0;
    if (run.level.lives)
        frame.lives = *run.level.lives - static_cast<int>(frame.leaked);
    return frame;
}

} // namespace waymark
