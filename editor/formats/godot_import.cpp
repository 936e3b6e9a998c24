#include "core/level/edits.h"
#include "core/level/text.h"
#include "editor/formats/files.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"
#include "editor/formats/xml_tree.h"

#include <QDir>

namespace waymark {
namespace {

/// Reads Godot's text format into an element for each [section]. Values are kept as text.
class SceneReader {
public:
    explicit SceneReader(std::string_view text) : text_(text) {}

    [[nodiscard]] std::vector<Element> sections() {
        std::vector<Element> sections;
        while (skip(" \t\r\n\xEF\xBB\xBF")) {
            if (text_.front() == ';') {
                until("\n", false);
            } else if (text_.front() == '[') {
                text_.remove_prefix(1);
                markup_.add(1, [&] { return place(); });
                Element &section = sections.emplace_back(Element{.name = until(" ]"), .where = place()});
                while (skip(" ") && text_.front() != ']')
                    addPair(section, " ]");
                if (text_.empty())
                    throw Error("", place(), "the file ends too early; it may have been cut short");
                text_.remove_prefix(1);
            } else if (!sections.empty()) {
                addPair(sections.back(), "\r\n");
            } else {
                break;
            }
        }
        if (sections.empty() || !sections.front().name.starts_with("gd_"))
            throw Error("", "line 1", "this is not a Godot scene or resource in text form");
        return sections;
    }

private:
    [[nodiscard]] std::string place() const { return "line " + std::to_string(line_); }

    bool skip(std::string_view letters) {
        for (; !text_.empty() && letters.find(text_.front()) != std::string_view::npos; text_.remove_prefix(1))
            line_ += text_.front() == '\n' ? 1 : 0;
        return !text_.empty();
    }

    /// Up to one of `ends` that is outside all quotes and brackets.
    std::string until(std::string_view ends, bool nests = true) {
        std::size_t size = 0;
        int depth = 0;
        bool quoted = false;
        for (; size < text_.size() && (quoted || depth > 0 || ends.find(text_[size]) == std::string_view::npos);
             ++size) {
            const char letter = text_[size];
            line_ += letter == '\n' ? 1 : 0;
            if (letter == '"' && nests)
                quoted = !quoted;
            else if (quoted)
                size += letter == '\\' ? 1 : 0;
            else if (nests)
                depth += static_cast<int>(std::ranges::count(std::string_view("([{"), letter) -
                                          std::ranges::count(std::string_view(")]}"), letter));
        }
        if (quoted || depth > 0)
            throw Error("", place(), "the file ends too early; it may have been cut short");
        const std::string part(text_.substr(0, size));
        text_.remove_prefix(part.size());
        return part;
    }

    void addPair(Element &section, std::string_view ends) {
        markup_.add(1, [&] { return place(); });
        const std::string key = toQt(until("=\n")).trimmed().toStdString();
        if (!text_.starts_with('='))
            throw Error("", place(), "expected = after " + inQuotes(key));
        text_.remove_prefix(1);
        skip(" ");
        const std::string value = toQt(until(ends)).trimmed().toStdString();
        const bool quoted = value.starts_with('"') && value.ends_with('"');
        section.attributes.emplace_back(key, quoted ? value.substr(1, value.size() - 2) : value);
    }

    std::string_view text_;
    int line_ = 1;
    Tally markup_{limits::markup, "sections and keys"};
};

/// What is between the brackets of a value such as Vector2(1, 2).
std::string_view argumentsOf(std::string_view value) {
    value.remove_prefix(std::min(value.find('('), value.size() - 1) + 1);
    return value.substr(0, value.find(')'));
}

Vec2 vectorIn(const Element &node, std::string_view key, Vec2 otherwise) {
    if (!node[key].starts_with("Vector2"))
        return otherwise;
    const std::vector<double> numbers = numbersIn(argumentsOf(node[key]), node);
    if (numbers.size() != 2)
        node.refuse(std::string(key) + " must have two numbers");
    return {numbers[0], numbers[1]};
}

Transform ownTransform(const Element &node) {
    if (node["type"].ends_with("3D"))
        return {};
    const Vec2 scale = vectorIn(node, "scale", {1, 1});
    const double degrees = parseNumber(node["rotation"]).value_or(0) / radiansPerDegree;
    return {turnOf(degrees) * scale.x,
            turnOf(degrees + 90 + node.number("skew") / radiansPerDegree) * scale.y,
            {},
            vectorIn(node, "position", {})};
}

void addCurve(Import &in, const std::string &name, const Element &curve, const Transform &placing) {
    const std::string_view data = curve["_data"];
    const std::size_t key = data.find("\"points\"");
    const std::vector<double> numbers =
        key == std::string_view::npos ? std::vector<double>() : numbersIn(argumentsOf(data.substr(key)), curve);
    if (numbers.size() % 6 != 0)
        curve.refuse("a Curve2D has six numbers for each point, but this has " + std::to_string(numbers.size()));
    if (numbers.empty())
        return in.note("the path " + inQuotes(name) + " has no points, and was left out");
    Tally(limits::points, "points").add(numbers.size() / 6, curve.where);
    const auto pair = [&](std::size_t at) { return Vec2{numbers[at], numbers[at + 1]}; };
    std::vector<Cubic> legs;
    for (std::size_t at = 0; at + 6 < numbers.size(); at += 6)
        legs.push_back(placing.of({pair(at + 4), pair(at + 2), pair(at + 6), pair(at + 10)}));
    if (legs.empty())
        in.addRoute(name, std::array{placing.ofPlace(pair(4))}, false);
    else
        in.addRoute(name, legs, legs.front().from == legs.back().to);
}

QString resourcePath(const QString &scene, const std::string &link) {
    if (!link.starts_with("res://"))
        return linkedPath(scene, link);
    QDir folder = QFileInfo(scene).absoluteDir();
    while (!folder.exists("project.godot"))
        if (!folder.cdUp())
            return linkedPath(scene, link.substr(link.rfind('/') + 1));
    return folder.filePath(toQt(link.substr(6)));
}

void addPath(Import &in, const Element &node, const std::map<std::string, const Element *> &resources,
             const Transform &placing) {
    const std::string &value = node["curve"];
    const auto found =
        value.empty() ? resources.end()
                      : resources.find(value.front() + toQt(argumentsOf(value)).remove('"').trimmed().toStdString());
    if (found == resources.end())
        return in.note("the path " + inQuotes(node["name"]) + " has no curve, and was left out");
    const Element &resource = *found->second;
    if (resource["type"] != "Curve2D")
        return;
    if (resource.name == "sub_resource")
        return addCurve(in, node["name"], resource, placing);
    try {
        const QString file = resourcePath(in.path, resource["path"]);
        inFile(file, [&] {
            addCurve(in, node["name"], SceneReader(viewOf(in.readLinked(file))).sections().back(), placing);
        });
    } catch (const Error &fault) {
        in.note("the path " + inQuotes(node["name"]) + " was left out: " + fault.what());
    }
}

} // namespace

void readGodot(Import &in) {
    static const std::set<std::string> plainNodes{"Node",        "CanvasLayer", "Viewport",
                                                  "SubViewport", "Timer",       "AnimationPlayer"};
    const std::vector<Element> sections = SceneReader(in.text).sections();
    std::map<std::string, const Element *> resources;
    std::map<std::string, Transform> placings;
    for (const Element &section : sections) {
        if (section.name.ends_with("_resource"))
            resources[(section.name == "sub_resource" ? 'S' : 'E') + section["id"]] = &section;
        if (section.name == "resource" && sections.front()["type"] == "Curve2D")
            addCurve(in, QFileInfo(in.path).baseName().toStdString(), section, {});
        if (section.name != "node")
            continue;
        const std::string &parent = section["parent"];
        const bool loose = section["top_level"] == "true" || !section.has("parent");
        const Transform placing = plainNodes.contains(section["type"])
                                      ? Transform{}
                                      : ownTransform(section).then(loose ? Transform{} : placings[parent]);
        placings[!section.has("parent") ? "." : (parent == "." ? section["name"] : parent + '/' + section["name"])] =
            placing;
        if (section["type"] == "Path2D" || (!section.has("type") && section.has("curve")))
            addPath(in, section, resources, placing);
        else if (section.has("parent"))
            in.note(section.has("instance") ? "instanced scenes were not opened, so any paths in them were left out"
                                            : "nodes other than Path2D were left out");
    }
}

} // namespace waymark
