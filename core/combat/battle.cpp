#include "core/combat/battle.h"

#include "core/combat/aiming.h"
#include "core/combat/muster.h"
#include "core/level/limits.h"

#include <utility>

namespace waymark {
namespace {

constexpr unsigned towerBits = 17;
constexpr unsigned turnBits = 2;
static_assert(limits::towers < (1U << towerBits));

/// Sums of fractions such as 0.1 fall a hair short of the health or the price that they should meet.
constexpr double crumb = 1e-9;

/// Room for as many shots as the towers could fire. What is never used costs nothing, and growing costs copies.
void reserveHistory(Run &run) {
    constexpr double mostShots = 500'000;
    constexpr std::size_t usualPoints = 10;
    const double seconds = run.level.duration.value_or(run.units.empty() ? 0 : run.units.back().clock.born());
    double most = 0;
    for (const Purchase &purchase : run.purchases)
        most += seconds / run.level.towerTypes[purchase.type].reload;
    const auto shots = static_cast<std::size_t>(std::min(most, mostShots));
    run.shots.reserve(shots);
    run.deeds.reserve(2 * shots);
    run.bulletPoints.reserve(usualPoints * shots);
}

} // namespace

Battle::Battle(Run &run, bool keepHistory)
    : run_(run), keepHistory_(keepHistory), restingCover_(run.cohorts.size()), guns_(run.towers.size()),
      firstChaser_(run.towers.empty() ? 0 : run.units.size(), none) {
    for (const Cohort &cohort : run.cohorts)
        crowds_.emplace_back(cohort, run);
    if (keepHistory)
        reserveHistory(run);
    bookPurchase();
}

bool Battle::step(double limit) {
    while (!agenda_.empty() && agenda_.top().order >> (towerBits + turnBits) <= tickOf(limit)) {
        const Appointment next = agenda_.top();
        agenda_.pop();
        const auto turn = static_cast<Turn>((next.order >> towerBits) % (1U << turnBits));
        if (turn == Turn::Purchase)
            purchase();
        else if (turn == Turn::Tower && next.version == guns_[next.index].version)
            wake(next.index);
        else if (turn == Turn::Bullet && next.version == bullets_[next.index].version)
            land(next.index);
        else
            continue;
        ++eventCount_;
        return true;
    }
    now_ = std::max(now_, limit);
    return false;
}

void Battle::markBullets() {
    markedBefore_ = run_.score.shots;
    marked_ = bullets_.size() - freeBullets_.size();
}

void Battle::finish() {
    for (Bullet &bullet : bullets_)
        if (bullet.flying)
            record(bullet, Outcome::InFlight);

    for (const auto &[unit, wound] : wounds_)
        ++run_.units[unit].woundCount;
    std::uint32_t filed = 0;
    for (Unit &unit : run_.units) {
        unit.firstWound = filed;
        filed += std::exchange(unit.woundCount, 0);
    }
    run_.wounds.resize(filed);
    for (const auto &[id, wound] : wounds_)
        run_.wounds[run_.units[id].firstWound + run_.units[id].woundCount++] = wound;
}

void Battle::book(double time, Turn turn, std::uint32_t tower, std::uint32_t index, std::uint32_t version) {
    if (time <= limits::seconds + 1)
        agenda_.push({(tickOf(time) << turnBits | static_cast<unsigned>(turn)) << towerBits | tower, index, version});
}

void Battle::bookPurchase() {
    waitingForGold_ = false;
    if (nextPurchase_ < run_.purchases.size())
        book(std::max(now_, run_.purchases[nextPurchase_].due), Turn::Purchase, 0, 0, 0);
}

void Battle::bookTower(std::uint32_t tower, double time) {
    Gun &gun = guns_[tower];
    gun.wakes = time;
    book(time, Turn::Tower, tower, tower, ++gun.version);
}

void Battle::bookBullet(std::uint32_t slot) {
    Bullet &bullet = bullets_[slot];
    book(bullet.flight.endTime(), Turn::Bullet, bullet.shot.tower, slot, ++bullet.version);
}

void Battle::purchase() {
    Purchase &purchase = run_.purchases[nextPurchase_];
    const TowerType &type = run_.level.towerTypes[purchase.type];
    now_ = std::max(now_, purchase.due);
    if (run_.gold) {
        waitingForGold_ = *run_.gold + crumb < type.cost;
        if (waitingForGold_)
            return;
        run_.gold = std::max(0.0, *run_.gold - type.cost);
    }
    purchase.made = now_;
    credit(purchase.tower, &Score::spent, type.cost);
    run_.towers[purchase.tower].purchases.push_back(static_cast<std::uint32_t>(nextPurchase_));
    note(purchase.upgrade ? EventType::Upgrade : EventType::Build, nextPurchase_);

    Gun &gun = guns_[purchase.tower];
    if (gun.purchase != nullptr)
        for (const Watch &watch : gun.purchase->watches)
            restingCover_[watch.cohort] -= watch.visits.endless() ? 1 : 0;
    forEachCohortWithin(run_, run_.level.towers[purchase.tower].position(), type.range,
                        [&](std::uint32_t cohort, Visits visits) {
                            restingCover_[cohort] += visits.endless() ? 1 : 0;
                            purchase.watches.push_back({cohort, std::move(visits)});
                        });
    gun.purchase = &purchase;
    gun.bookmarks.resize(purchase.watches.size());
    gun.burstShots = 0;
    if (!gun.reloading)
        bookTower(purchase.tower, now_);

    ++nextPurchase_;
    bookPurchase();
}

void Battle::wake(std::uint32_t tower) {
    Gun &gun = guns_[tower];
    now_ = std::max(now_, gun.wakes);
    const TowerType &type = run_.level.towerTypes[gun.purchase->type];
    const Vec2 muzzle = run_.level.towers[tower].position();

    const Targeting rule = type.target;
    Rank best;
    double nextArrival = infinity;
    std::size_t *bookmark = gun.bookmarks.data();
    for (const Watch &watch : gun.purchase->watches) {
        Crowd &crowd = crowds_[watch.cohort];
        Tracker &journey = crowd.journey();
        const auto consider = [&](UnitId unit, double age) {
            const Rank rank = rankOf(
                rule, unit, run_.health[unit], [&] { return journey.toEnd(age); },
                [&] { return distance(journey.position(age), muzzle); });
            if (rank.beats(best))
                best = rank;
            // Younger units have at least as far to go, so one can be first only by a tie.
            const bool mayTie = !crowd.inSpawnOrder() && rank.score <= best.score + Rank::tie;
            return rank.immortal == best.immortal && (rule != Targeting::First || mayTie);
        };
        nextArrival = std::min(nextArrival, crowd.scan(watch.visits, now_, *bookmark++, consider));
    }

    gun.reloading = best.found();
    if (!best.found()) {
        // A slow or a death can only make that arrival later, and waking early does no harm.
        gun.burstShots = 0;
        bookTower(tower, std::max(nextArrival, now_ + instant));
        return;
    }
    if (gun.burstShots == 0)
        gun.burstStart = now_;
    bookTower(tower, gun.burstStart + ++gun.burstShots * type.reload);
    fire(tower, best.unit);
}

void Battle::fire(std::uint32_t tower, UnitId target) {
    if (freeBullets_.empty()) {
        freeBullets_.push_back(static_cast<std::uint32_t>(bullets_.size()));
        bullets_.emplace_back();
    }
    const std::uint32_t slot = freeBullets_.back();
    freeBullets_.pop_back();

    const Unit &unit = run_.units[target];
    const std::uint32_t type = guns_[tower].purchase->type;
    Bullet &bullet = bullets_[slot];
    bullet.flight.launch(run_.level.towers[tower].position(), run_.level.towerTypes[type], run_.trajectoryOf(unit),
                         run_.typeOf(unit).radius, now_);
    bullet.shot = {
        .fired = now_, .heading = bullet.flight.legs().front().heading, .tower = tower, .type = type, .target = target};
    bullet.number = static_cast<std::uint32_t>(run_.score.shots);
    bullet.legsCounted = 1;
    bullet.flying = true;
    bookBullet(slot);

    bullet.previousChaser = none;
    bullet.nextChaser = std::exchange(firstChaser_[target], slot);
    if (bullet.nextChaser != none)
        bullets_[bullet.nextChaser].previousChaser = slot;

    credit(tower, &Score::shots);
    note(EventType::Shot, bullet.number);
    if (keepHistory_) {
        run_.shots.emplace_back();
        run_.towers[tower].shotTimes.push_back(now_);
    }
}

void Battle::land(std::uint32_t slot) {
    Bullet &bullet = bullets_[slot];
    const Shot &shot = bullet.shot;
    const Unit &target = run_.units[shot.target];
    now_ = std::max(now_, bullet.flight.endTime());
    if (bullet.flight.ending() == Flight::Ending::StillPlanning) {
        countAims(bullet);
        bullet.flight.replan(run_.trajectoryOf(target), now_);
        bookBullet(slot);
        return;
    }

    const bool hit = bullet.flight.ending() == Flight::Ending::Hit;
    const bool wasted = !hit && target.gone <= now_;
    record(bullet, hit ? Outcome::Hit : (wasted ? Outcome::Wasted : Outcome::Missed));
    (bullet.previousChaser == none ? firstChaser_[shot.target] : bullets_[bullet.previousChaser].nextChaser) =
        bullet.nextChaser;
    if (bullet.nextChaser != none)
        bullets_[bullet.nextChaser].previousChaser = bullet.previousChaser;
    note(hit ? EventType::Hit : EventType::Miss, bullet.number);
    credit(shot.tower, hit ? &Score::hits : &Score::missed);
    if (wasted)
        credit(shot.tower, &Score::wasted);
    if (hit)
        strike(shot);
    countAims(bullet);
    marked_ -= bullet.number < markedBefore_ ? 1 : 0;
    freeBullets_.push_back(slot);
}

void Battle::strike(const Shot &shot) {
    struck_.clear();
    if (const double splash = run_.level.towerTypes[shot.type].splash; splash > 0) {
        const Vec2 centre = run_.trajectoryOf(run_.units[shot.target]).position(now_);
        forEachCohortWithin(run_, centre, splash, [&](std::uint32_t cohort, Visits visits) {
            visits.includeLeaving();
            std::size_t bookmark = 0;
            crowds_[cohort].scan(visits, now_, bookmark, [&](UnitId unit, double /*age*/) {
                if (unit != shot.target)
                    struck_.push_back(unit);
                return true;
            });
        });
        std::ranges::sort(struck_);
        struck_.erase(std::ranges::unique(struck_).begin(), struck_.end());
    }
    wound(shot.target, shot);
    for (const UnitId unit : struck_)
        wound(unit, shot);
}

void Battle::wound(UnitId id, const Shot &shot) {
    Unit &unit = run_.units[id];
    const TowerType &type = run_.level.towerTypes[shot.type];
    double &health = run_.health[id];
    const bool dies = type.damage > 0 && health - type.damage <= crumb * type.damage;
    const double dealt = dies ? health : type.damage;
    health -= dealt;
    credit(shot.tower, &Score::damage, dealt);
    if (keepHistory_)
        wounds_.push_back({id, {now_, health}});

    if (dies) {
        unit.gone = now_;
        unit.killer = shot.tower;
        credit(shot.tower, &Score::kills);
        note(EventType::Kill, id);
        replanChasers(id, now_);

        if (run_.gold)
            *run_.gold += run_.typeOf(unit).bounty;
        if (waitingForGold_)
            bookPurchase();
    } else if (type.slow < 1 && type.slowFor > 0 && unit.gone > now_ + instant) {
        const double changedFrom = unit.clock.slow(now_, type.slow, now_ + type.slowFor);
        unit.gone = unit.clock.timeAt(run_.cohorts[unit.cohort].journey->leavesAt());
        crowds_[unit.cohort].noteSlow(now_, type.slow, now_ + type.slowFor);
        replanChasers(id, changedFrom);
    }
}

void Battle::replanChasers(UnitId id, double changedFrom) {
    const Unit &unit = run_.units[id];
    Trajectory target = run_.trajectoryOf(unit);
    if (unit.killer)
        target.gone = -infinity; // not even a bullet that arrives at this same instant can hit it
    for (std::uint32_t slot = firstChaser_[id]; slot != none; slot = bullets_[slot].nextChaser) {
        Bullet &bullet = bullets_[slot];
        if (bullet.flight.endTime() + run_.level.towerTypes[bullet.shot.type].leadTime + instant >= changedFrom) {
            bullet.flight.replan(target, now_);
            bookBullet(slot);
        }
    }
}

void Battle::record(Bullet &bullet, Outcome outcome) {
    bullet.flying = false;
    if (!keepHistory_)
        return;
    Shot &shot = run_.shots[bullet.number] = bullet.shot;
    shot.ended = now_;
    shot.outcome = outcome;
    shot.firstPoint = static_cast<std::uint32_t>(run_.bulletPoints.size());
    shot.pointCount = static_cast<std::uint32_t>(bullet.flight.legAt(now_));
    shot.end = bullet.flight.position(now_, shot.pointCount);
    const std::span<const Flight::Leg> legs = bullet.flight.legs();
    for (const Flight::Leg &leg : legs.subspan(1, shot.pointCount)) {
        const Vec2 offset = leg.from - legs.front().from;
        run_.bulletPoints.push_back({static_cast<float>(offset.x), static_cast<float>(offset.y)});
    }
    run_.longestFlight = std::max(run_.longestFlight, shot.ended - shot.fired);
}

void Battle::countAims(Bullet &bullet) {
    const std::size_t legs = std::max(bullet.legsCounted, bullet.flight.legs().size());
    eventCount_ += legs - std::exchange(bullet.legsCounted, legs);
}

void Battle::note(EventType type, std::size_t index) {
    if (keepHistory_)
        run_.deeds.push_back({type, static_cast<std::uint32_t>(index)});
}

template <class Number>
void Battle::credit(std::uint32_t tower, Number Score::*figure, Number amount) {
    run_.score.*figure += amount;
    run_.towers[tower].score.*figure += amount;
}

} // namespace waymark
