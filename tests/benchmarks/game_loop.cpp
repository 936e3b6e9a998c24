#include "core/level/names.h"
#include "core/level/route_shape.h"
#include "tests/benchmarks/bench.h"

namespace waymark::bench {
namespace {

constexpr double dt = 1.0 / 60;

/// A route as a point at every pixel, so that a place costs one lookup.
std::vector<Vec2> baked(const Route &route) {
    const Track track = trackOf(route);
    std::vector<Vec2> points(static_cast<std::size_t>(track.length()) + 2);
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = track.at(static_cast<double>(i)).position;
    return points;
}

struct Walker {
    Vec2 position;
    double left = 0;
    double along = 0;
    double speed = 0;
    double health = 0;
    double radius = 0;
    double born = 0;
    const std::vector<Vec2> *route = nullptr;
};

struct Bullet {
    Vec2 position;
    Vec2 velocity;
    Walker *target = nullptr;
    const TowerType *type = nullptr;
    double life = 0;
};

bool walk(Walker &unit) {
    unit.along += unit.speed * dt;
    unit.left -= unit.speed * dt;
    if (unit.left <= 0)
        unit.health = 0;
    if (unit.health <= 0)
        return false;
    const auto index = static_cast<std::size_t>(unit.along);
    unit.position = lerp((*unit.route)[index], (*unit.route)[index + 1], unit.along - static_cast<double>(index));
    return true;
}

bool fly(Bullet &bullet, bool steers) {
    bullet.position = bullet.position + bullet.velocity * dt;
    if (bullet.target->health > 0) {
        const Vec2 offset = bullet.target->position - bullet.position;
        if (dot(offset, offset) <= square(bullet.target->radius)) {
            bullet.target->health -= bullet.type->damage;
            return false;
        }
        if (steers)
            bullet.velocity = normalized(offset) * bullet.type->bulletSpeed;
    }
    return (bullet.life -= dt) > 0;
}

} // namespace

std::size_t gameLoop(const Level &level, double seconds) {
    std::vector<std::vector<Vec2>> routes;
    std::ranges::transform(level.routes, std::back_inserter(routes), baked);
    std::vector<Walker> units;
    for (const Spawn &spawn : level.spawns) {
        const UnitType &type = named(level.unitTypes, spawn.unit);
        const std::vector<Vec2> &route = routes[indexOf(level.routes, spawn.route).value_or(0)];
        for (int i = 0; i < spawn.count; ++i)
            units.push_back({{},
                             static_cast<double>(route.size() - 2),
                             0,
                             type.speed,
                             type.health.value_or(infinity),
                             type.radius,
                             spawn.start + i * spawn.interval,
                             &route});
    }
    std::ranges::sort(units, {}, &Walker::born);

    const TowerType &type = level.towerTypes.front();
    std::vector<Walker *> living;
    std::vector<Bullet> bullets;
    std::vector<double> readyAt(level.towers.size());
    std::size_t shots = 0;
    auto next = units.begin();
    for (int frame = 0; frame * dt < seconds; ++frame) {
        for (; next != units.end() && next->born <= frame * dt; ++next)
            living.push_back(&*next);
        std::erase_if(living, [](Walker *unit) { return !walk(*unit); });
        std::erase_if(bullets, [&](Bullet &bullet) { return !fly(bullet, frame % 3 == 0); });
        for (std::size_t tower = 0; tower < readyAt.size(); ++tower) {
            if (readyAt[tower] > frame * dt)
                continue;
            const Vec2 muzzle = level.towers[tower].position();
            Walker *first = nullptr;
            for (Walker *unit : living)
                if (dot(unit->position - muzzle, unit->position - muzzle) <= square(type.range) &&
                    (first == nullptr || unit->left < first->left))
                    first = unit;
            if (first == nullptr)
                continue;
            bullets.push_back({muzzle, normalized(first->position - muzzle) * type.bulletSpeed, first, &type,
                               type.bulletReach() / type.bulletSpeed});
            readyAt[tower] = frame * dt + type.reload;
            ++shots;
        }
    }
    return shots;
}

} // namespace waymark::bench
