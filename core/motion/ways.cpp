#include "core/motion/ways.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/names.h"
#include "core/level/route_shape.h"

#include <map>

namespace waymark {
namespace {

WalkedRoute navigated(const Route &drawn, Navigator &navigator) {
    WalkedRoute walked{drawn};
    std::vector<Waypoint> points;
    const auto addDrawn = [&](std::size_t index, Vec2 place) {
        walked.drawnPoints.push_back(points.size());
        Waypoint &point = points.emplace_back(drawn.points[index]);
        point.moveTo(place);
        point.smooth = false;
        point.in = point.out = {};
    };
    addDrawn(0, drawn.points.front().position());
    for (std::size_t leg = 0; leg < legCount(drawn); ++leg) {
        // A leg that falls short leaves the next to start from where it ended.
        const Way way =
            navigator.find(points.back().position(), drawn.points[(leg + 1) % drawn.points.size()].position());
        walked.status = std::max(walked.status, way.status);
        for (std::size_t turn = 1; turn + 1 < way.points.size(); ++turn)
            points.push_back({.x = way.points[turn].x, .y = way.points[turn].y, .speed = drawn.points[leg].speed});
        if (leg + 1 < drawn.points.size())
            addDrawn(leg + 1, way.points.back());
    }
    walked.route.points = std::move(points);
    return walked;
}

} // namespace

Terrain wallsOf(const Level &level) {
    Terrain terrain(level.size, level.grid.cell);
    for (std::size_t y = 0; y < level.grid.blocked.size(); ++y) {
        const std::string &row = level.grid.blocked[y];
        for (std::size_t x = 0; x < row.size(); ++x)
            if (row[x] == '#')
                terrain.walls().block({static_cast<int>(x), static_cast<int>(y)});
    }
    return terrain;
}

Navigator navigatorOf(const Level &level, double radius) {
    if (std::max(level.size.x, level.size.y) / level.grid.cell > limits::cellsPerSide)
        throw Error("", "size",
                    "finding a way here needs more cells than the limit of 4096 x 4096; make grid.cell larger");
    Terrain terrain = wallsOf(level);
    for (const Tower &tower : level.towers)
        terrain.walls().block(cellAt(tower.position(), level.grid.cell));
    return {std::move(terrain), radius};
}

std::vector<WalkedRoute> walkedRoutes(const Level &level) {
    std::vector<WalkedRoute> walked;
    walked.reserve(level.routes.size());
    std::map<double, std::vector<std::size_t>> byRadius;
    for (const Route &route : level.routes) {
        if (route.navigate) {
            double widest = 0;
            for (const Spawn &spawn : level.spawns)
                if (spawn.route == route.name)
                    widest = std::max(widest, named(level.unitTypes, spawn.unit).radius);
            byRadius[widest].push_back(walked.size());
        }
        walked.push_back({route});
    }
    for (const auto &[radius, routes] : byRadius) {
        Navigator navigator = navigatorOf(level, radius);
        for (const std::size_t route : routes)
            walked[route] = navigated(level.routes[route], navigator);
    }
    return walked;
}

} // namespace waymark
