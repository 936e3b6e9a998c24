#include "core/level/edits.h"
#include "editor/formats/json_reading.h"
#include "editor/formats/registry.h"

#include <QFileInfo>

namespace waymark {
namespace {

std::vector<Cubic> ellipseLegs(JsonNode curve) {
    const double start = numberIn(curve, "startAngle", 0);
    const double turn = numberIn(curve, "endAngle", 360) - start;
    double sweep = turn == 0 ? 0 : turn - 360 * (std::ceil(turn / 360) - 1);
    if (flagIn(curve, "clockwise") && turn != 0) // which, with y down, is anticlockwise on the screen
        sweep = sweep == 360 ? -360 : sweep - 360;
    const double degrees = numberIn(curve, "rotation", 0);
    const Transform placing{turnOf(degrees) * numberIn(curve, "xRadius"),
                            turnOf(degrees + 90) * numberIn(curve, "yRadius"),
                            {},
                            {numberIn(curve, "x"), numberIn(curve, "y")}};
    std::vector<Cubic> legs = arcLegs(start * radiansPerDegree, sweep * radiansPerDegree);
    for (Cubic &leg : legs)
        leg = placing.of(leg);
    return legs;
}

std::vector<Cubic> legsOf(JsonNode curve, const std::string &type) {
    if (type == "EllipseCurve")
        return ellipseLegs(curve);
    const std::vector<double> numbers =
        numbersIn(curve, "points", type.starts_with("Cubic") ? 8 : (type.starts_with("Quadratic") ? 6 : 4));
    const auto at = [&](std::ptrdiff_t index) {
        const std::size_t point = std::clamp<std::ptrdiff_t>(index, 0, std::ssize(numbers) / 2 - 1);
        return Vec2{numbers[2 * point], numbers[2 * point + 1]};
    };
    if (type == "LineCurve")
        return {{at(0), {}, {}, at(1)}};
    if (type.starts_with("QuadraticBezier"))
        return {quadraticLeg(at(0), at(1), at(2))};
    if (type == "CubicBezierCurve")
        return {{at(0), at(1) - at(0), at(2) - at(3), at(3)}};
    if (type != "SplineCurve")
        throw Error("", curve.place(), "unknown type of curve " + inQuotes(type));
    Tally(limits::points, "points").add(numbers.size() / 2, [&] { return curve.place(); });
    std::vector<Cubic> legs(numbers.size() / 2 - 1);
    for (std::ptrdiff_t i = 0; i < std::ssize(legs); ++i)
        legs[i] = {at(i), (at(i + 1) - at(i - 1)) / 6, (at(i) - at(i + 2)) / 6, at(i + 1)};
    return legs;
}

} // namespace

void readPhaser(Import &in) {
    const JsonTree tree(in.text);
    Tally points(limits::points, "points");
    std::vector<Cubic> legs;
    for (const JsonNode curve : required(tree.root(), "curves")) {
        const std::string type = textIn(curve, "type");
        for (const Cubic &leg : type == "MoveTo" ? std::vector<Cubic>() : legsOf(curve, type)) {
            if (!legs.empty() && distance(legs.back().to, leg.from) > 0.01)
                in.note("gaps between curves were joined with straight legs");
            points.add(1, [&] { return curve.place(); });
            legs.push_back(leg);
        }
    }
    if (legs.empty())
        return in.note("the path has no curves");
    const bool meets = distance(legs.front().from, legs.back().to) < 1e-6;
    if (!meets && flagIn(tree.root(), "autoClose"))
        in.note("autoClose was left out, as Phaser's followers ignore it too");
    in.addRoute(QFileInfo(in.path).baseName().toStdString(), legs, meets);
}

std::string writePhaser(Export &out) {
    const Route &route = out.onlyRoute();
    out.noteShapeOnly(false);
    const auto pair = [](Vec2 v) { return num(v.x) + ", " + num(v.y); };
    std::string curves;
    for (const Cubic &leg : waymark::legsOf(route))
        if (!leg.straight() || leg.from != leg.to) // Phaser divides by a curve's length
            addTo(curves, ",",
                  leg.straight()
                      ? "\n  {\"type\": \"LineCurve\", \"points\": [" + pair(leg.from) + ", " + pair(leg.to) + "]}"
                      : "\n  {\"type\": \"CubicBezierCurve\", \"points\": [" + pair(leg.from) + ", " +
                            pair(leg.from + leg.out) + ", " + pair(leg.to + leg.in) + ", " + pair(leg.to) + "]}");
    return R"({"type": "Path", "x": )" + num(route.points[0].x) + R"(, "y": )" + num(route.points[0].y) +
           R"(, "autoClose": false, "curves": [)" + curves + "\n]}\n";
}

} // namespace waymark
