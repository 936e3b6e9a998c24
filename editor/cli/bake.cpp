#include "core/analysis/keyframes.h"
#include "core/level/limits.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"

namespace waymark {
namespace {

int bakeSpawn(const Call &call) {
    if (call.has("tolerance") && call.has("fps"))
        throw WrongCall("give either --tolerance or --fps");
    const double tolerance = call.number("tolerance", 0.01, limits::coordinate).value_or(usualKeyTolerance);
    const auto fps = call.number("fps", 0.001, 1 / limits::shortestPeriod);
    const Journey journey = chosenJourney(call, true);
    const UnitClock clock(0);
    const Trajectory unit{journey, clock};
    const Keyframes keys =
        fps ? bakeAtRate(unit, {0, journey.settlesAt()}, *fps) : bake(unit, {0, journey.settlesAt()}, tolerance);

    Table table(call.has("json") ? Table::Style::JsonList : Table::Style::Csv, {"track", "t", "value", "action"});
    for (const std::vector<Key> *track : {&keys.x, &keys.y})
        for (const Key key : *track)
            table.add({std::string(track == &keys.x ? "x" : "y"), key.time, key.value, {}});
    for (const PoseKey &pose : keys.poses)
        table.add({std::string("direction"), pose.time, static_cast<double>(codeOf(pose.direction)),
                   std::string(nameOf(pose.action))});
    table.finish();
    print(call.has("json") ? "\n" : "");
    return 0;
}

} // namespace

Command bakeCommand() {
    return {"bake",
            "Print one unit's motion as X, Y and direction keyframes.",
            {"FILE"},
            {spawnOption(),
             {"tolerance", "How far a replay may stray, if not 0.25 px.", "PX"},
             {"fps", "A key at each frame, in place of as few as will do.", "N"},
             jsonOption()},
            bakeSpawn};
}

} // namespace waymark
