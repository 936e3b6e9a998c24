#include "core/level/edits.h"
#include "core/level/text.h"
#include "editor/formats/registry.h"
#include "editor/formats/svg_path.h"

namespace waymark {
namespace {

/// In user units. None if it is absent, or is relative to something else.
std::optional<double> lengthIn(const Element &element, std::string_view key) {
    static const std::map<std::string_view, double> units{
        {"", 1}, {"px", 1}, {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96.0 / 72}, {"pc", 16}};
    std::string_view text = element[key];
    double number = 0;
    return takeNumber(text, number) && units.contains(text) ? std::optional(number * units.at(text)) : std::nullopt;
}

Transform stepOf(std::string_view name, std::vector<double> n, const Element &element) {
    const std::size_t given = n.size();
    n.resize(6);
    if (name == "matrix" && given == 6)
        return {{n[0], n[1]}, {n[2], n[3]}, {}, {n[4], n[5]}};
    if (name == "translate")
        return {.shift = {n[0], n[1]}};
    if (name == "scale")
        return {{n[0], 0}, {0, given > 1 ? n[1] : n[0]}};
    if (name == "rotate")
        return {turnOf(n[0]), turnOf(n[0] + 90), {n[1], n[2]}};
    if (name != "skewX" && name != "skewY")
        element.refuse("unknown transform " + inQuotes(name));
    const double slope = std::tan(n[0] * radiansPerDegree);
    return {{1, name == "skewY" ? slope : 0}, {name == "skewX" ? slope : 0, 1}};
}

Transform transformOf(const Element &element) {
    Transform whole;
    std::string_view text = element["transform"];
    for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(')) {
        const std::size_t close = std::min(text.find(')', open), text.size());
        std::string name(text.substr(0, open));
        std::erase_if(name, [](char letter) { return letter <= ' ' || letter == ','; });
        whole = stepOf(name, numbersIn(text.substr(open + 1, close - open - 1), element), element).then(whole);
        text.remove_prefix(std::min(close + 1, text.size()));
    }
    return whole;
}

/// From the user units inside an <svg> to those outside it, and its size there.
std::pair<Transform, Vec2> viewportOf(const Element &svg) {
    const std::vector<double> box = numbersIn(svg["viewBox"], svg);
    const bool boxed = box.size() == 4 && box[2] > 0 && box[3] > 0;
    const Vec2 inner = boxed ? Vec2{box[2], box[3]} : Level{}.size;
    const Vec2 size{lengthIn(svg, "width").value_or(inner.x), lengthIn(svg, "height").value_or(inner.y)};
    if (!boxed)
        return {{}, size};
    const std::string &fit = svg["preserveAspectRatio"];
    const auto mentions = [&](const char *word) { return fit.find(word) != std::string::npos; };
    Vec2 scale{size.x / inner.x, size.y / inner.y};
    if (!mentions("none"))
        scale.x = scale.y = mentions("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const Vec2 share{mentions("xMin") ? 0 : (mentions("xMax") ? 1 : 0.5),
                     mentions("YMin") ? 0 : (mentions("YMax") ? 1 : 0.5)};
    return {{{scale.x, 0},
             {0, scale.y},
             {},
             {(size.x - inner.x * scale.x) * share.x - box[0] * scale.x,
              (size.y - inner.y * scale.y) * share.y - box[1] * scale.y}},
            size};
}

/// The path data that draws a shape; empty for anything else.
std::string pathDataOf(const Element &shape) {
    const auto get = [&](const char *key, double otherwise = 0) { return lengthIn(shape, key).value_or(otherwise); };
    const auto pair = [](double x, double y) { return exactText(x) + ' ' + exactText(y) + ' '; };
    if (shape.name == "path")
        return shape["d"];
    if (shape.name == "line")
        return 'M' + pair(get("x1"), get("y1")) + pair(get("x2"), get("y2"));
    if (shape.name.starts_with("poly") && !shape["points"].empty())
        return 'M' + shape["points"] + (shape.name == "polygon" ? "Z" : "");
    const bool round = shape.name == "circle" || shape.name == "ellipse";
    const Vec2 size{get("width"), get("height")};
    Vec2 radii{get("rx", get("ry", get("r"))), get("ry", get("rx", get("r")))};
    if (!round)
        radii = {std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)};
    const auto corner = [&](double x, double y) {
        return 'a' + pair(radii.x, radii.y) + "0 0 1 " + pair(x * radii.x, y * radii.y);
    };
    if (round)
        return 'M' + pair(get("cx") + radii.x, get("cy")) + corner(-1, 1) + corner(-1, -1) + corner(1, -1) +
               corner(1, 1) + 'Z';
    const Vec2 flat = size - radii * 2;
    return shape.name != "rect" ? ""
                                : 'M' + pair(get("x") + radii.x, get("y")) + 'l' + pair(flat.x, 0) + corner(1, 1) +
                                      'l' + pair(0, flat.y) + corner(-1, 1) + 'l' + pair(-flat.x, 0) + corner(-1, -1) +
                                      'l' + pair(0, -flat.y) + corner(1, -1) + 'Z';
}

std::string titleOf(const Element &element) {
    for (const char *key : {"inkscape:label", "data-name", "id"})
        if (!element[key].empty())
            return element[key];
    return element.name;
}

void readChildren(Import &in, const Element &group, const Transform &outer, const std::string &layer) {
    for (const Element &element : group.children) {
        const Transform placing = transformOf(element).then(outer);
        if (element.name == "g" || element.name == "a" || element.name == "switch")
            readChildren(in, element, placing, element["inkscape:groupmode"] == "layer" ? titleOf(element) : layer);
        if (element.name == "svg")
            readChildren(
                in, element,
                viewportOf(element)
                    .first.then({.shift = {lengthIn(element, "x").value_or(0), lengthIn(element, "y").value_or(0)}})
                    .then(placing),
                layer);
        if (element.name == "use" || element.name == "text" || element.name == "image")
            in.note("<" + element.name + "> elements were left out");
        const auto add = [&](const std::string &data, const std::string &name) {
            for (Subpath &subpath : parseSvgPath(data, element)) {
                for (Cubic &leg : subpath.legs)
                    leg = placing.of(leg);
                if (layer.empty() || in.takes(Source::Role::Routes, layer, true))
                    in.addRoute(name, subpath.legs, subpath.closed);
            }
        };
        add(pathDataOf(element), titleOf(element));
        add(element["inkscape:original-d"], titleOf(element) + " centre line"); // what a path effect was made from
    }
}

} // namespace

void readSvg(Import &in) {
    const Element root = parseXml(in.text);
    if (root.name != "svg")
        root.refuse("this is not an SVG drawing");
    const auto [placing, size] = viewportOf(root);
    in.level.size = tidied({std::max(1.0, size.x), std::max(1.0, size.y)});
    readChildren(in, root, placing, "");
}

} // namespace waymark
