#include "editor/panels/subject.h"
#include "core/level/names.h"

namespace waymark {

Selection subjectOf(const Level &level, Selection subject) {
    if (subject.routes.size() == 1 && subject == Selection{.routes = subject.routes}) {
        for (std::size_t spawn = 0; spawn < level.spawns.size(); ++spawn)
            if (level.spawns[spawn].route == level.routes[*subject.routes.begin()].name)
                subject.spawns.insert(spawn);
        if (subject.spawns.size() > 1)
            subject.spawns.clear();
    }
    subject.routes = subject.touchedRoutes();
    const NameIndex unitTypes = indexByName(level.unitTypes);
    const NameIndex towerTypes = indexByName(level.towerTypes);
    for (const std::size_t spawn : subject.spawns)
        subject.unitTypes.insert(unitTypes.at(level.spawns[spawn].unit));
    for (const std::size_t tower : subject.towers)
        subject.towerTypes.insert(towerTypes.at(level.towers[tower].type));
    return subject;
}

} // namespace waymark
