// Loads a level, and moves the unit of its first spawn in a game loop of its own.
#include "core/level/level_json.h"
#include "core/level/names.h"
#include "core/motion/follower.h"
#include "core/motion/ways.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char **argv) try {
    using namespace waymark;
    std::ostringstream text;
    text << std::ifstream(argc > 1 ? argv[1] : "level.waymark").rdbuf();
    const Level level = parseLevel(text.str());
    const Spawn &spawn = level.spawns.items().at(0);
    const Route route = walkedRoutes(level)[indexOf(level.routes, spawn.route).value()].route;

    Follower unit(route, gaitOf(named(level.unitTypes, spawn.unit)), spawn.end);
    for (int frame = 0; frame < 600 && !unit.finished(); ++frame) {
        for (const FollowerEvent &event : unit.advance(1.0 / 60))
            if (event.kind == FollowerEvent::Kind::ReachedPoint)
                std::cout << "point " << event.point << ' ' << route.points[event.point].event << '\n';
        // A game would draw it here, at unit.state().position, with its direction and action.
    }
} catch (const std::exception &fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
