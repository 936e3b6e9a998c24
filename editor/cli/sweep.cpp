#include "core/analysis/sweep.h"
#include "core/level/text.h"
#include "editor/cli/command.h"
#include "editor/cli/progress_line.h"
#include "editor/cli/table.h"
#include "editor/formats/files.h"

namespace waymark {
namespace {

std::vector<double> valuesOf(const QString &option) {
    std::vector<double> bounds;
    const QStringList parts = option.section('=', -1).split(':');
    for (const QString &part : parts)
        if (const auto number = parseNumber(part.toStdString()))
            bounds.push_back(*number);
    if (!option.contains('=') || parts.size() != 3 || bounds.size() != 3)
        throw WrongCall("--vary " + option + ": expected KEY=FROM:TO:STEP, as in unitTypes.grunt.speed=60:120:10");
    std::vector<double> values = stepsBetween(bounds[0], bounds[1], bounds[2]);
    if (values.empty())
        throw WrongCall("--vary " + option + ": STEP must lead from FROM to TO in at most a million steps");
    return values;
}

void printRows(const std::vector<Variation> &variations, const std::vector<SweepRow> &rows, bool json) {
    std::vector<std::string> columns;
    std::ranges::transform(variations, std::back_inserter(columns),
                           [](const Variation &variation) { return variation.knob.key; });
    const auto result = [&](const std::string &name) {
        return std::ranges::count(columns, name) > 0 ? name + "AtEnd" : name;
    };
    for (const char *name : {"duration", "spawned", "killed", "leaked", "shots", "hits", "missed"})
        columns.push_back(result(name));
    if (rows.front().gold)
        columns.push_back(result("gold"));
    if (rows.front().lives)
        columns.push_back(result("lives"));

    Table table(json ? Table::Style::JsonList : Table::Style::Csv, columns);
    for (const SweepRow &row : rows) {
        std::vector<Entry> entries(row.values.begin(), row.values.end());
        entries.insert(entries.end(),
                       {row.duration, entryOf(row.spawned), entryOf(row.score.kills), entryOf(row.leaked),
                        entryOf(row.score.shots), entryOf(row.score.hits), entryOf(row.score.missed)});
        if (row.gold)
            entries.emplace_back(*row.gold);
        if (row.lives)
            entries.emplace_back(static_cast<double>(*row.lives));
        table.add(entries);
    }
    table.finish();
    print(json ? "\n" : "");
}

int sweepFile(const Call &call) {
    std::vector<Variation> variations;
    for (const QString &option : call.texts("vary")) {
        const std::string key = option.section('=', 0, -2).toStdString();
        if (std::ranges::any_of(variations, [&](const Variation &earlier) { return earlier.knob.key == key; }))
            throw WrongCall("--vary " + option + ": that key is given twice");
        variations.push_back({{key}, valuesOf(option)});
    }
    if (variations.empty())
        throw WrongCall("sweep needs at least one --vary KEY=FROM:TO:STEP");

    const Level level = call.level();
    const std::vector<SweepRow> rows = inFile(call.files().front(), [&] {
        for (Variation &variation : variations)
            variation.knob = findKnob(level, variation.knob.key);
        ProgressLine progress("Run");
        return sweep(level, variations, [&](std::size_t done, std::size_t total) { progress.show(done, total); });
    });
    printRows(variations, rows, call.has("json"));
    return 0;
}

} // namespace

Command sweepCommand() {
    return {"sweep",
            "Play every combination of some numbers, and print a CSV row for each.",
            {"FILE"},
            {{"vary", "As in unitTypes.grunt.speed=60:120:10. It may be repeated.", "KEY=FROM:TO:STEP"}, jsonOption()},
            sweepFile};
}

} // namespace waymark
