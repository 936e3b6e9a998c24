#include "editor/cli/command.h"

#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/text.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"

#include <cstdio>

namespace waymark {

Level Call::level(const QString &path) const {
    Import in = importFile(path, importOptions());
    for (const std::string &note : in.notes)
        std::fprintf(stderr, "waymark: note: %s: %s\n", qPrintable(path), note.c_str());
    return std::move(in.level);
}

std::vector<double> Call::numbers(const QString &option, QChar separator, double min, double max) const {
    std::vector<double> numbers;
    for (const QString &text : texts(option).join(separator).split(separator)) {
        const auto number = parseNumber(text.toStdString());
        if (!number || *number < min || *number > max)
            throw WrongCall(QString("--%1: \"%2\" is not a number from %3 to %4")
                                .arg(option, text, toQt(exactText(min)), toQt(exactText(max))));
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<double> Call::number(const QString &option, double min, double max) const {
    if (!has(option))
        return std::nullopt;
    const std::vector<double> given = numbers(option, '\n', min, max);
    if (given.size() > 1)
        throw WrongCall("--" + option + " is given twice");
    return given.front();
}

std::optional<std::size_t> Call::whole(const QString &option) const {
    const auto given = number(option, 0, limits::units);
    if (given && *given != std::floor(*given))
        throw WrongCall("--" + option + " takes a whole number");
    return given ? std::optional(static_cast<std::size_t>(*given)) : std::nullopt;
}

std::optional<double> Call::time(const QString &option) const {
    return number(option, 0, limits::seconds);
}

QCommandLineOption jsonOption() {
    return {"json", "Print JSON."};
}

QCommandLineOption spawnOption() {
    return {"spawn", "The spawn whose first unit is followed, from 0.", "N"};
}

Journey chosenJourney(const Call &call, bool wholeTrip) {
    const std::size_t spawn = call.whole("spawn").value_or(0);
    const std::string path = call.files().front().toStdString();
    const Level level = call.level();
    if (spawn >= level.spawns.size())
        throw Error(path, "spawns",
                    "there is no spawn " + std::to_string(spawn) + "; the level has " +
                        std::to_string(level.spawns.size()) + ", numbered from 0");
    Journey journey = journeyOf(level, level.spawns[spawn]);
    if (wholeTrip && journey.settlesAt() > limits::seconds)
        throw Error(path, "spawns[" + std::to_string(spawn) + "]", "the trip lasts longer than the limit of 24 hours");
    return journey;
}

Run simulateWhole(const Level &level, const QString &path, const RunOptions &options) {
    Run run = simulate(level, options);
    if (run.limitPassed)
        throw Error(path.toStdString(), "at " + roundedText(run.duration, 3) + " s",
                    *run.limitPassed + "; shorten it with \"duration\" or --until");
    return run;
}

} // namespace waymark
