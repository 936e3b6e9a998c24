#include "core/level/route_shape.h"
#include "core/motion/ways.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"

namespace waymark {
namespace {

int info(const Call &call) {
    const Level level = call.level();
    const bool json = call.has("json");
    print(json ? "{\"routes\": " : "");
    Table table(json ? Table::Style::JsonList : Table::Style::Aligned, {"name", "closed", "start", "end", "length"});
    for (const WalkedRoute &walked : walkedRoutes(level)) {
        const Route &route = walked.route;
        const Waypoint &last = route.closed ? route.points.front() : route.points.back();
        table.add(
            {route.name, route.closed, route.points.front().position(), last.position(), trackOf(route).length()});
    }
    table.finish();
    print(json ? "}\n" : "");
    return 0;
}

} // namespace

Command infoCommand() {
    return {"info", "List a level's routes.", {"FILE"}, {jsonOption()}, info};
}

} // namespace waymark
