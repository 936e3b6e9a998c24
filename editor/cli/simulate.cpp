#include "core/combat/events.h"
#include "core/level/error.h"
#include "core/level/text.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"
#include "editor/formats/level_file.h"

namespace waymark {
namespace {

void printTotals(const Run &run, bool json) {
    std::vector<std::pair<std::string, Cell>> totals{
        {"duration", run.duration},          {"spawned", cellOf(run.spawned)},   {"killed", cellOf(run.score.kills)},
        {"leaked", cellOf(run.leaked)},      {"shots", cellOf(run.score.shots)}, {"hits", cellOf(run.score.hits)},
        {"missed", cellOf(run.score.missed)}};
    if (run.gold)
        totals.emplace_back("gold", *run.gold);
    if (const auto lives = run.lives())
        totals.emplace_back("lives", static_cast<double>(*lives));
    for (const auto &[key, value] : totals)
        print(json ? jsonString(key) + ": " + cellJson(value) + ", "
                   : key + std::string(10 - key.size(), ' ') + cellText(value) + '\n');
}

void printTowers(const Run &run, Table::Style style) {
    Table table(style, {"name", "type", "shots", "hits", "wasted", "damage", "kills"});
    for (std::size_t i = 0; i < run.towers.size(); ++i) {
        const Score &score = run.towers[i].score;
        table.add({run.level.towers[i].name, run.level.towers[i].type, cellOf(score.shots), cellOf(score.hits),
                   cellOf(score.wasted), score.damage, cellOf(score.kills)});
    }
    table.finish();
}

void printEvents(const std::vector<Event> &events, Table::Style style) {
    Table table(style, {"t", "type", "x", "y", "unit", "tower", "name", "vx", "vy"});
    for (const Event &event : events)
        table.add({event.time, std::string(nameOf(event.type)), event.position.x, event.position.y,
                   event.unit ? cellOf(*event.unit) : Cell{}, event.tower ? cellOf(*event.tower) : Cell{},
                   event.name.empty() ? Cell{} : std::string(event.name), event.velocity ? event.velocity->x : Cell{},
                   event.velocity ? event.velocity->y : Cell{}});
    table.finish();
}

int simulateFile(const Call &call) {
    const QString path = call.files().front();
    const bool json = call.has("json");
    const RunOptions options{.until = call.time("until"), .keepHistory = call.has("events")};
    const Run run = simulateWhole(loadLevel(path), path, options);
    std::vector<Event> events;
    try {
        if (options.keepHistory)
            events = eventsOf(run);
    } catch (const Error &fault) {
        throw fault.inFile(path.toStdString());
    }

    const Table::Style style = json ? Table::Style::JsonList : Table::Style::Aligned;
    print(json ? "{" : "");
    printTotals(run, json);
    if (json || !run.towers.empty()) {
        print(json ? "\"towers\": " : "\n");
        printTowers(run, style);
    }
    if (options.keepHistory) {
        print(json ? ", \"events\": " : "\n");
        printEvents(events, style);
    }
    print(json ? "}\n" : "");
    return 0;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            "Play a level and print what happened.",
            {"FILE"},
            {{"until", "Stop at this time, not at the level's own end.", "T"},
             {"events", "List every event too."},
             jsonOption()},
            simulateFile};
}

} // namespace waymark
