#include "editor/formats/json_reading.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"
#include "editor/formats/tiled_file.h"
#include "editor/formats/xml_tree.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace waymark {
namespace {

struct PathPoint {
    Vec2 place;
    double percent = 100;
};

struct Path {
    std::vector<PathPoint> points;
    bool smooth = false;
    bool closed = false;
    int precision = 4;
};

PathPoint between(PathPoint a, PathPoint b) {
    return {lerp(a.place, b.place, 0.5), (a.percent + b.percent) / 2};
}

/// GameMaker follows the lines of this subdivision, not the curve itself.
void subdivide(PathPoint a, PathPoint b, PathPoint c, int depth, std::vector<PathPoint> &points) {
    constexpr double shortest = 4;
    if (depth <= 0)
        return;
    const PathPoint middle = between(between(a, b), between(b, c));
    if (distance(a.place, b.place) > shortest)
        subdivide(a, between(a, b), middle, depth - 1, points);
    points.push_back(middle);
    if (distance(b.place, c.place) > shortest)
        subdivide(middle, between(b, c), c, depth - 1, points);
}

std::vector<PathPoint> walkedPoints(const Path &path) {
    const std::size_t count = path.points.size();
    if (!path.smooth || count < 3 || path.precision < 1)
        return path.points;
    const auto at = [&](std::size_t index) { return path.points[index % count]; };
    std::vector<PathPoint> points(path.closed ? 0 : 1, at(0));
    for (std::size_t i = 0; i < (path.closed ? count : count - 2) && points.size() <= limits::points; ++i)
        subdivide(between(at(i), at(i + 1)), at(i + 1), between(at(i + 1), at(i + 2)), path.precision, points);
    if (!path.closed)
        points.push_back(at(count - 1));
    return points;
}

std::string withoutTrailingCommas(std::string text) {
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"')
            quoted = !quoted;
        else if (quoted && text[i] == '\\')
            ++i;
        else if (const std::size_t next =
                     !quoted && text[i] == ',' ? text.find_first_not_of(" \t\r\n", i + 1) : text.size();
                 next < text.size() && (text[next] == '}' || text[next] == ']'))
            text[i] = ' ';
    }
    return text;
}

Path pathInJson(std::string_view text) {
    const std::string json = withoutTrailingCommas(std::string(text));
    const JsonTree tree(json);
    Path path{{},
              numberIn(tree.root(), "kind", 0) == 1,
              flagIn(tree.root(), "closed"),
              static_cast<int>(std::min(8.0, numberIn(tree.root(), "precision", 4)))};
    for (const JsonNode point : required(tree.root(), "points"))
        path.points.push_back({{numberIn(point, "x"), numberIn(point, "y")}, numberIn(point, "speed", 100)});
    return path;
}

Path pathInXml(std::string_view text) {
    const Element root = parseXml(text);
    const auto setting = [&](const char *name, double otherwise) {
        return root.child(name) != nullptr ? parseNumber(root.child(name)->text).value_or(otherwise) : otherwise;
    };
    if (root.name != "path" || root.child("points") == nullptr)
        root.refuse("this is not a GameMaker path");
    Path path{{},
              setting("kind", 0) == 1,
              setting("closed", 0) != 0,
              static_cast<int>(std::clamp(setting("precision", 4), 0.0, 8.0))};
    for (const Element &point : root.child("points")->children) {
        const std::vector<double> numbers = numbersIn(point.text, point);
        if (numbers.size() != 3)
            point.refuse("a point is x,y,speed");
        path.points.push_back({{numbers[0], numbers[1]}, numbers[2]});
    }
    return path;
}

} // namespace

void readGameMaker(Import &in) {
    const Path path = looksLikeJson(in.text) ? pathInJson(in.text) : pathInXml(in.text);
    const std::vector<PathPoint> points = walkedPoints(path);
    if (points.empty())
        return in.note("the path has no points");
    std::vector<Vec2> places(points.size());
    std::ranges::transform(points, places.begin(), &PathPoint::place);
    Route &route = in.addRoute(QFileInfo(in.path).baseName().toStdString(), places, path.closed);
    for (std::size_t leg = 0; leg < legCount(route); ++leg) {
        const double from = std::max(1.0, points[leg].percent);
        const double to = std::max(1.0, points[(leg + 1) % points.size()].percent);
        const bool blends = std::abs(from - to) > 1e-6 && places[leg] != places[(leg + 1) % points.size()];
        // The even speed that takes as long as one that changes with distance.
        route.points.edit(leg).speed = std::round((blends ? (to - from) / std::log(to / from) : from) * 1e4) / 1e6;
        if (blends || points[leg].percent < 1)
            in.note("a speed that changes along a leg became an even one that takes as long, and none is below 1%");
    }
}

std::string writeGameMaker(Export &out) {
    const Route &route = out.onlyRoute();
    out.noteShapeOnly(true);
    if (std::ranges::any_of(legsOf(route), std::not_fn(&Cubic::straight)))
        out.notes.emplace_back(phrase("curves are written as short straight legs"));

    std::string points;
    const auto add = [&](Vec2 place, std::size_t leg) {
        points += "    {\"speed\":" + num(route.points[leg].speed * 100) + ",\"x\":" + num(place.x) +
                  ",\"y\":" + num(place.y) + ",},\n";
    };
    std::size_t before = 0;
    for (const auto &[place, leg] : flattened(route)) {
        // GameMaker blends speeds from point to point, so a sudden change needs two points in one place.
        const bool ends = leg == legCount(route);
        if (ends || route.points[before].speed != route.points[leg].speed)
            add(place, before);
        if (!ends)
            add(place, before = leg);
    }
    if (route.closed && route.points[before].speed != route.points[0].speed)
        add(route.points[0].position(), before);

    static const QRegularExpression forbidden("[^A-Za-z0-9_]");
    const std::string name = jsonString(QFileInfo(out.path).baseName().replace(forbidden, "_").toStdString());
    return "{\n  \"$GMPath\":\"\",\n  \"%Name\":" + name + ",\n  \"closed\":" + (route.closed ? "true" : "false") +
           ",\n  \"kind\":0,\n  \"name\":" + name +
           ",\n  \"parent\":{\n    \"name\":\"Paths\",\n    \"path\":\"folders/Paths.yy\",\n  },\n  \"points\":[\n" +
           points + "  ],\n  \"precision\":4,\n  \"resourceType\":\"GMPath\",\n  \"resourceVersion\":\"2.0\",\n}\n";
}

} // namespace waymark
