#include "core/level/limits.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"

namespace waymark {
namespace {

int sample(const Call &call) {
    if (call.has("at") == call.has("fps"))
        throw WrongCall("give either --at or --fps");
    const std::vector<double> times =
        call.has("at") ? call.numbers("at", ',', 0, limits::seconds) : std::vector<double>{};
    const auto fps = call.number("fps", 0.001, 1 / limits::shortestPeriod);
    const Journey journey = chosenJourney(call, fps.has_value());

    const bool json = call.has("json");
    Table table(json ? Table::Style::JsonList : Table::Style::Csv,
                {"t", "x", "y", "direction", "speed", "distance", "action"});
    const auto addRow = [&](double time) {
        const MotionState state = journey.at(time);
        table.add({time, state.position.x, state.position.y, static_cast<double>(codeOf(state.direction)), state.speed,
                   state.walked, std::string(nameOf(state.action))});
    };
    std::ranges::for_each(times, addRow);
    if (fps) {
        const auto lastFrame = static_cast<int>(std::ceil((journey.settlesAt() - instant) * *fps));
        for (int frame = 0; frame <= lastFrame; ++frame)
            addRow(frame / *fps);
    }
    table.finish();
    print(json ? "\n" : "");
    return 0;
}

} // namespace

Command sampleCommand() {
    return {"sample",
            "Print one unit's motion as CSV, left alone by towers.",
            {"FILE"},
            {spawnOption(),
             {"at", "Times since the unit's start.", "T,T,..."},
             {"fps", "Rows a second, until it leaves, stops or has made one round.", "N"},
             jsonOption()},
            sample};
}

} // namespace waymark
