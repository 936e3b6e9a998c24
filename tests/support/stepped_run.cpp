#include "tests/support/stepped_run.h"

#include "core/level/names.h"

#include <deque>

namespace waymark::test {
namespace {

struct Walker {
    const Journey *journey = nullptr;
    const UnitType *type = nullptr;
    double born = 0;
    double age = 0;
    double health = 0;
    bool present = false;
    Vec2 position;
    double left = 0;
    std::vector<std::pair<double, double>> slows; ///< Until when, and the rate.

    [[nodiscard]] double rateAt(double time) const {
        double rate = 1;
        for (const auto &[until, slow] : slows)
            rate = time < until ? std::min(rate, slow) : rate;
        return rate;
    }
    [[nodiscard]] double ageAfter(double now, double seconds) const {
        double later = age;
        for (double time = now; time < now + seconds;) {
            double next = now + seconds;
            for (const auto &[until, slow] : slows)
                next = until > time ? std::min(next, until) : next;
            later += rateAt(time) * (next - time);
            time = next;
        }
        return later;
    }
};

struct Gun {
    Vec2 position;
    const TowerType *type = nullptr;
    double ready = 0;
};

struct Bullet {
    std::size_t tower = 0;
    const TowerType *type = nullptr;
    Walker *target = nullptr;
    Vec2 position;
    Vec2 heading;
    double fired = 0;
    double nextAim = 0;
};

struct Order {
    double due = 0;
    std::size_t tower = 0;
};

class Game {
public:
    Game(const Level &level, double step) : level_(level), step_(step) {
        result_.gold = level.gold;
        result_.towers.resize(level.towers.size());
        for (const Spawn &spawn : level.spawns) {
            const UnitType &type = named(level.unitTypes, spawn.unit);
            const Journey &journey = journeys_.emplace_back(journeyOf(level, spawn));
            for (int i = 0; i < spawn.count; ++i)
                units_.push_back(
                    {&journey, &type, spawn.start + i * spawn.interval, 0, type.health.value_or(infinity)});
        }
        std::ranges::stable_sort(units_, {}, &Walker::born);
        for (const Tower &tower : level.towers) {
            orders_.push_back({tower.at, guns_.size()});
            for (const double due : tower.upgrades)
                orders_.push_back({due, guns_.size()});
            guns_.push_back({tower.position()});
        }
        std::ranges::stable_sort(orders_, {}, &Order::due);
    }

    SteppedResult play(double until) {
        for (int frame = 0; (now_ = frame * step_) <= until; ++frame) {
            moveUnits();
            std::erase_if(bullets_, [&](Bullet &bullet) { return !fly(bullet); });
            for (Walker *unit : living_) {
                if (unit->present && unit->age >= unit->journey->leavesAt()) {
                    unit->present = false;
                    ++result_.leaked;
                }
            }
            buy();
            for (std::size_t tower = 0; tower < guns_.size(); ++tower)
                if (guns_[tower].type != nullptr && guns_[tower].ready <= now_)
                    shoot(tower);
        }
        return result_;
    }

private:
    void moveUnits() {
        std::erase_if(living_, [](const Walker *unit) { return !unit->present; });
        for (Walker *unit : living_) {
            unit->age += step_ * unit->rateAt(now_ - step_ / 2);
            std::erase_if(unit->slows, [&](const auto &slow) { return slow.first < now_; });
        }
        for (; result_.spawned < units_.size() && units_[result_.spawned].born <= now_; ++result_.spawned) {
            Walker *unit = living_.emplace_back(&units_[result_.spawned]);
            unit->present = true;
            unit->age = now_ - unit->born;
        }
        for (Walker *unit : living_) {

            const Progress progress = unit->journey->progress(unit->age);
            unit->position = progress.pose().position;
            unit->left = progress.toEnd();
        }
    }

    /// False once it has ended.
    bool fly(Bullet &bullet) {
        const TowerType &type = *bullet.type;
        bullet.position = bullet.position + bullet.heading * (type.bulletSpeed * step_);
        if (strikes(bullet))
            return false;
        if ((now_ - bullet.fired) * type.bulletSpeed >= type.bulletReach()) {
            ++result_.towers[bullet.tower].missed;
            return false;
        }
        if (type.aim == Aim::Homing && bullet.target->present && now_ >= bullet.nextAim) {
            bullet.nextAim += type.reaim;
            const Vec2 wanted = normalized(placeAfter(*bullet.target, type.leadTime) - bullet.position, bullet.heading);
            const double most = type.turnRate.value_or(infinity) * type.reaim;
            const double turn = type.turnRate ? std::atan2(cross(bullet.heading, wanted), dot(bullet.heading, wanted)) /
                                                    radiansPerDegree
                                              : 0;
            bullet.heading =
                std::abs(turn) <= most ? wanted : rotated(bullet.heading, turnOf(std::copysign(most, turn)));
        }
        return true;
    }

    bool strikes(const Bullet &bullet) {
        const Walker &target = *bullet.target;
        if (!target.present || distance(bullet.position, target.position) > target.type->radius)
            return false;
        ++result_.towers[bullet.tower].hits;
        wound(*bullet.target, bullet);
        if (bullet.type->splash > 0)
            for (Walker *unit : living_)
                if (unit != &target && unit->present &&
                    distance(unit->position, target.position) <= bullet.type->splash)
                    wound(*unit, bullet);
        return true;
    }

    void wound(Walker &unit, const Bullet &bullet) {
        Score &score = result_.towers[bullet.tower];
        score.damage += std::min(unit.health, bullet.type->damage);
        if (bullet.type->slow < 1)
            unit.slows.emplace_back(now_ + bullet.type->slowFor, bullet.type->slow);
        if ((unit.health -= bullet.type->damage) > 0)
            return;
        unit.present = false;
        ++score.kills;
        if (result_.gold)
            *result_.gold += unit.type->bounty;
    }

    void buy() {
        for (; bought_ < orders_.size() && orders_[bought_].due <= now_; ++bought_) {
            Gun &gun = guns_[orders_[bought_].tower];
            const TowerType &type =
                named(level_.towerTypes,
                      gun.type != nullptr ? gun.type->upgrade : level_.towers[orders_[bought_].tower].type);
            if (result_.gold && *result_.gold < type.cost)
                return;
            if (result_.gold)
                *result_.gold -= type.cost;
            gun.type = &type;
        }
    }

    void shoot(std::size_t tower) {
        Gun &gun = guns_[tower];
        Walker *picked = nullptr;
        std::pair<bool, double> best{true, infinity};
        for (Walker *unit : living_) {
            const Vec2 offset = unit->position - gun.position;
            if (dot(offset, offset) > square(gun.type->range) || !unit->present)
                continue;
            const double health = unit->type->health ? unit->health : 0;
            const std::array scores{unit->left, -unit->left, length(offset), -health, health};
            if (const std::pair rank(!unit->type->health, scores[static_cast<std::size_t>(gun.type->target)] + 1e-6);
                rank < best) {
                best = {rank.first, rank.second - 1e-6};
                picked = unit;
            }
        }
        if (picked == nullptr)
            return;
        gun.ready = (now_ - gun.ready < step_ ? gun.ready : now_) + gun.type->reload;
        ++result_.towers[tower].shots;
        result_.shotTimes.push_back(now_);
        const Bullet bullet{tower,
                            gun.type,
                            picked,
                            gun.position,
                            normalized(aimAt(*picked, gun) - gun.position),
                            now_,
                            now_ + gun.type->reaim};
        if (!strikes(bullet))
            bullets_.push_back(bullet);
    }

    [[nodiscard]] Vec2 placeAfter(const Walker &unit, double seconds) const {
        return unit.journey->position(unit.ageAfter(now_, seconds));
    }

    [[nodiscard]] Vec2 aimAt(const Walker &unit, const Gun &gun) const {
        const TowerType &type = *gun.type;
        if (type.aim == Aim::Lead || type.aim == Aim::Homing)
            return placeAfter(unit, type.leadTime);
        for (int i = 0; type.aim == Aim::Intercept && i * step_ * type.bulletSpeed <= type.bulletReach(); ++i) {
            if (unit.ageAfter(now_, i * step_) > unit.journey->leavesAt())
                break;
            const Vec2 place = placeAfter(unit, i * step_);
            if (std::abs(distance(place, gun.position) - i * step_ * type.bulletSpeed) <=
                step_ * (type.bulletSpeed + 400) / 2)
                return place;
        }
        return unit.position;
    }

    const Level &level_;
    double step_;
    double now_ = 0;
    SteppedResult result_;
    std::deque<Journey> journeys_;
    std::vector<Walker> units_;
    std::vector<Walker *> living_;
    std::vector<Gun> guns_;
    std::vector<Bullet> bullets_;
    std::vector<Order> orders_;
    std::size_t bought_ = 0;
};

} // namespace

SteppedResult steppedRun(const Level &level, double until, double step) {
    return Game(level, step).play(until);
}

} // namespace waymark::test
