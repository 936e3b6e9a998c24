#include "core/combat/events.h"
#include "core/level/text.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"
#include "editor/formats/files.h"

namespace waymark {
namespace {

void printTotals(const Run &run, bool json) {
    std::vector<std::pair<std::string, Entry>> totals{
        {"duration", run.duration},           {"spawned", entryOf(run.spawned)},   {"killed", entryOf(run.score.kills)},
        {"leaked", entryOf(run.leaked)},      {"shots", entryOf(run.score.shots)}, {"hits", entryOf(run.score.hits)},
        {"missed", entryOf(run.score.missed)}};
    if (run.gold)
        totals.emplace_back("gold", *run.gold);
    if (const auto lives = run.lives())
        totals.emplace_back("lives", static_cast<double>(*lives));
    for (const auto &[key, value] : totals)
        print(json ? jsonString(key) + ": " + entryJson(value) + ", "
                   : key + std::string(10 - key.size(), ' ') + entryText(value) + '\n');
}

void printTowers(const Run &run, Table::Style style) {
    Table table(style, {"name", "type", "shots", "hits", "wasted", "damage", "kills"});
    for (std::size_t i = 0; i < run.towers.size(); ++i) {
        const Score &score = run.towers[i].score;
        table.add({run.level.towers[i].name, run.level.towers[i].type, entryOf(score.shots), entryOf(score.hits),
                   entryOf(score.wasted), score.damage, entryOf(score.kills)});
    }
    table.finish();
}

void printEvents(const std::vector<Event> &events, Table::Style style) {
    Table table(style, {"t", "type", "x", "y", "unit", "tower", "name", "vx", "vy"});
    for (const Event &event : events)
        table.add({event.time, std::string(nameOf(event.type)), event.position.x, event.position.y,
                   event.unit ? entryOf(*event.unit) : Entry{}, event.tower ? entryOf(*event.tower) : Entry{},
                   event.name.empty() ? Entry{} : std::string(event.name), event.velocity ? event.velocity->x : Entry{},
                   event.velocity ? event.velocity->y : Entry{}});
    table.finish();
}

int simulateFile(const Call &call) {
    const QString path = call.files().front();
    const bool json = call.has("json");
    const RunOptions options{.until = call.time("until"), .keepHistory = call.has("events")};
    const Run run = simulateWhole(call.level(), path, options);
    const std::vector<Event> events =
        options.keepHistory ? inFile(path, [&] { return eventsOf(run); }) : std::vector<Event>();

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
