#include "core/level/limits.h"
#include "core/level/text.h"
#include "core/motion/ways.h"
#include "editor/cli/command.h"
#include "editor/cli/table.h"
#include "editor/formats/files.h"
#include "editor/formats/moving_ai.h"

namespace waymark {
namespace {

Vec2 placeIn(const Call &call, const QString &option) {
    const std::vector<double> numbers = call.numbers(option, ',', -limits::coordinate, limits::coordinate);
    if (numbers.size() != 2)
        throw WrongCall("--" + option + " takes X,Y");
    return {numbers[0], numbers[1]};
}

void printWay(const Way &way, bool json) {
    const std::string status(nameOf(way.status));
    if (json) {
        std::string points;
        for (const Vec2 point : way.points)
            points += (points.empty() ? "" : ", ") + entryJson(point);
        return print("{\"status\": " + jsonString(status) + ", \"length\": " + entryJson(way.length()) +
                     ", \"points\": [" + points + "]}\n");
    }
    print("status  " + status + "\nlength  " + entryText(way.length()) + "\n\n");
    Table table(Table::Style::Aligned, {"x", "y"});
    for (const Vec2 point : way.points)
        table.add({point.x, point.y});
    table.finish();
}

void answerQueries(const Call &call, const Level &level, Navigator &navigator) {
    const QString path = call.texts("queries").back();
    const QByteArray bytes = readFile(path);
    const bool json = call.has("json");
    const double side = level.grid.cell;
    std::string answers;
    for (const WayQuery &query : inFile(path, [&] { return parseScenario(viewOf(bytes), wallsOf(level).walls()); })) {
        const Way way = navigator.find(centreOf(query.start, side), centreOf(query.goal, side), call.has("smooth"));
        answers += answers.empty() ? "" : (json ? ", " : "\n");
        answers += way.status == WayStatus::Found ? entryJson(way.length() / side) : (json ? "null" : "inf");
    }
    print(json ? "{\"lengths\": [" + answers + "]}\n" : answers + (answers.empty() ? "" : "\n"));
}

int findPath(const Call &call) {
    const bool single = call.has("from") && call.has("to");
    if (call.has("queries") ? call.has("from") || call.has("to") : !single)
        throw WrongCall("give either --from and --to, or --queries");
    const double radius = call.number("radius", 0, limits::coordinate).value_or(0);
    const Vec2 from = single ? placeIn(call, "from") : Vec2{};
    const Vec2 to = single ? placeIn(call, "to") : Vec2{};

    const Level level = call.level();
    Navigator navigator = inFile(call.files().front(), [&] { return navigatorOf(level, radius); });
    if (single)
        printWay(navigator.find(from, to, call.has("smooth")), call.has("json"));
    else
        answerQueries(call, level, navigator);
    return 0;
}

} // namespace

Command pathCommand() {
    return {"path",
            "Find a shortest way round walls and towers.",
            {"FILE"},
            {{"from", "Where it starts.", "X,Y"},
             {"to", "The goal.", "X,Y"},
             {"radius", "The body's radius, if not 0.", "R"},
             {"smooth", "Cut across at any angle wherever the body can."},
             {"queries", "A Moving AI scenario: prints a length in cells for each query.", "FILE.scen"},
             jsonOption()},
            findPath};
}

} // namespace waymark
