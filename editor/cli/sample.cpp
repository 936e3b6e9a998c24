#include "core/level/error.h"
#include "core/level/limits.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"
#include "editor/formats/level_file.h"

namespace waymark {
namespace {

int sample(const Call &call) {
    if (call.has("at") == call.has("fps"))
        throw WrongCall("give either --at or --fps");
    const std::vector<double> times =
        call.has("at") ? call.numbers("at", ',', 0, limits::seconds) : std::vector<double>{};
    const auto fps = call.number("fps", 0.001, 1 / limits::shortestPeriod);
    const std::size_t spawn = call.whole("spawn").value_or(0);

    const std::string path = call.files().front().toStdString();
    const Level level = loadLevel(call.files().front());
    if (spawn >= level.spawns.size())
        throw Error(path, "spawns",
                    "there is no spawn " + std::to_string(spawn) + "; the level has " +
                        std::to_string(level.spawns.size()) + ", numbered from 0");
    const Journey journey = journeyOf(level, level.spawns[spawn]);
    if (fps && journey.settlesAt() > limits::seconds)
        throw Error(path, "spawns[" + std::to_string(spawn) + "]", "the trip lasts longer than the limit of 24 hours");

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
            {{"spawn", "The spawn whose first unit is followed, from 0.", "N"},
             {"at", "Times since the unit's start.", "T,T,..."},
             {"fps", "Rows a second, until it leaves, stops or has made one round.", "N"},
             jsonOption()},
            sample};
}

} // namespace waymark
