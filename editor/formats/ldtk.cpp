#include "core/level/limits.h"
#include "editor/formats/files.h"
#include "editor/formats/json_reading.h"
#include "editor/formats/registry.h"
#include "editor/formats/scenery_source.h"

#include <QFileInfo>

namespace waymark {
namespace {

Vec2 pairIn(JsonNode object, std::string_view key) {
    const std::vector<double> pair = numbersIn(object, key, 2);
    return {pair[0], pair[1]};
}

Vec2 offsetOf(JsonNode layer) {
    return {numberIn(layer, "__pxTotalOffsetX", 0), numberIn(layer, "__pxTotalOffsetY", 0)};
}

class Project {
public:
    Project(QString path, std::string_view text)
        : path_(std::move(path)), tree_(text), levels_(itemsIn(tree_.root(), "levels")) {
        for (const JsonNode world : itemsIn(tree_.root(), "worlds"))
            std::ranges::copy(itemsIn(world, "levels"), std::back_inserter(levels_));
        if (levels_.empty())
            throw Error("", "levels", "the project has none");
        Tally(mostLevels, "levels").add(levels_.size(), "levels");
        for (const JsonNode level : levels_)
            names_.push_back(textIn(level, "identifier"));
        for (const JsonNode entity : definitions("entities"))
            for (const JsonNode definition : itemsIn(entity, "fieldDefs"))
                displayModes_.emplace(numberIn(definition, "uid"), textIn(definition, "editorDisplayMode"));
    }

    [[nodiscard]] const std::vector<std::string> &names() const { return names_; }

    /// Calls `use(level, file)` with the level of that name, from its own file if it has one.
    template <class Use>
    void withLevel(const std::string &name, Use use) const {
        const std::vector<std::string> &all = names_;
        const auto found = std::ranges::find_if(all, [&](const std::string &other) { return sameWord(other, name); });
        if (found == all.end())
            throw Error("", "levels",
                        "there is no level named " + inQuotes(name) +
                            suggestion(name, std::vector<std::string_view>(all.begin(), all.end())));
        const JsonNode level = levels_[found - all.begin()];
        if (present(level, "layerInstances"))
            return use(level, path_);
        const QString file = linkedPath(path_, required(level, "externalRelPath").text());
        linkedBytes_.add(QFileInfo(file).size());
        const QByteArray bytes = readLinkedFile(file);
        inFile(file, [&] { use(JsonTree(viewOf(bytes)).root(), file); });
    }

    [[nodiscard]] std::vector<JsonNode> definitions(std::string_view kind) const {
        return itemsIn(tree_.root().find("defs").value_or(tree_.root()), kind);
    }

    [[nodiscard]] std::string displayModeOf(JsonNode field) const {
        const auto found = displayModes_.find(numberIn(field, "defUid", -1));
        return found == displayModes_.end() ? "PointPath" : found->second;
    }

private:
    static constexpr std::size_t mostLevels = 10'000;

    QString path_;
    JsonTree tree_;
    std::vector<JsonNode> levels_;
    std::vector<std::string> names_;
    std::map<double, std::string> displayModes_;
    mutable Tally linkedBytes_{2 * limits::fileBytes, "bytes in the files of its levels"};
};

void readEntity(Import &in, const Project &project, JsonNode layer, JsonNode entity) {
    const std::string kind = textIn(entity, "__identifier");
    const Vec2 place = offsetOf(layer) + pairIn(entity, "px");
    bool used = false;
    for (const JsonNode field : itemsIn(entity, "fieldInstances")) {
        const std::string type = textIn(field, "__type");
        if ((type != "Point" && type != "Array<Point>") || !present(field, "__value"))
            continue;
        std::vector<Vec2> points{place};
        for (const JsonNode cell :
             type == "Point" ? std::vector{required(field, "__value")} : itemsIn(field, "__value"))
            if (cell.kind() == JsonTree::Kind::Object)
                points.push_back(offsetOf(layer) + Vec2{numberIn(cell, "cx") + 0.5, numberIn(cell, "cy") + 0.5} *
                                                       numberIn(layer, "__gridSize"));
        const std::string name = kind + ' ' + textIn(field, "__identifier");
        const std::string mode = project.displayModeOf(field);
        if (points.size() > 1 && in.takes(Source::Role::Routes, name, mode.starts_with("PointPath"))) {
            in.addRoute(name, points, mode == "PointPathLoop");
            used = true;
        }
    }
    if (in.takes(Source::Role::Towers, kind, soundsLikeTowers(kind))) {
        const Vec2 pivot = pairIn(entity, "__pivot");
        in.addTower(kind, place + Vec2{(0.5 - pivot.x) * numberIn(entity, "width"),
                                       (0.5 - pivot.y) * numberIn(entity, "height")});
    } else if (!used) {
        in.note("the entity " + inQuotes(kind) + " is no route or tower, and was left out");
    }
}

void readIntGrid(Import &in, const Project &project, JsonNode layer) {
    const std::string name = textIn(layer, "__identifier");
    std::map<double, std::string> valueNames;
    for (const JsonNode definition : project.definitions("layers"))
        if (numberIn(definition, "uid") == numberIn(layer, "layerDefUid", -1))
            for (const JsonNode value : itemsIn(definition, "intGridValues"))
                valueNames[numberIn(value, "value")] = textIn(value, "identifier");
    const bool namesWalls =
        std::ranges::any_of(valueNames, [](const auto &entry) { return soundsLikeWalls(entry.second); });

    const double side = numberIn(layer, "__gridSize");
    const auto columns = static_cast<std::size_t>(std::max(1.0, numberIn(layer, "__cWid")));
    const std::vector<double> values = numbersIn(layer, "intGridCsv", 0);
    std::map<double, bool> taken{{0, false}};
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (const std::string &meaning = valueNames[values[i]]; !taken.contains(values[i]))
            taken[values[i]] =
                in.takes(Source::Role::Walls, name + ": " + (meaning.empty() ? exactText(values[i]) : meaning),
                         soundsLikeWalls(namesWalls ? meaning : name));
        if (!taken[values[i]])
            continue;
        if (in.level.grid.blocked.empty())
            in.level.grid.cell = std::max(1.0, side);
        const std::size_t row = i / columns;
        const Vec2 corner = offsetOf(layer) + Vec2{static_cast<double>(i % columns), static_cast<double>(row)} * side;
        in.addWall(std::array{corner, corner + Vec2{side, 0}, corner + Vec2{side, side}, corner + Vec2{0, side}});
    }
}

void readLevel(Import &in, const Project &project, const std::string &name) {
    project.withLevel(name, [&](JsonNode level, const QString &) {
        in.level.name = textIn(level, "identifier");
        in.level.size = {numberIn(level, "pxWid"), numberIn(level, "pxHei")};
        in.level.background = QFileInfo(in.path).absoluteFilePath().toStdString() + '#' + in.level.name;
        for (const JsonNode layer : itemsIn(level, "layerInstances")) {
            for (const JsonNode entity : itemsIn(layer, "entityInstances"))
                readEntity(in, project, layer, entity);
            if (textIn(layer, "__type") == "IntGrid")
                readIntGrid(in, project, layer);
        }
    });
}

void drawLayer(const Project &project, const QString &path, JsonNode layer, ScenerySink &sink) {
    double side = numberIn(layer, "__gridSize");
    for (const JsonNode tileset : project.definitions("tilesets"))
        if (numberIn(tileset, "uid") == numberIn(layer, "__tilesetDefUid", -1))
            side = numberIn(tileset, "tileGridSize");
    const QString picture = linkedPath(path, textIn(layer, "__tilesetRelPath"));
    for (const char *list : {"autoLayerTiles", "gridTiles"}) {
        for (const JsonNode tile : itemsIn(layer, list)) {
            const Vec2 source = pairIn(tile, "src");
            const auto flips = static_cast<int>(numberIn(tile, "f", 0));
            sink.draw({picture, QRectF(source.x, source.y, side, side).toRect(),
                       flipped({side, side}, flips % 2 == 1, flips >= 2)
                           .then({.shift = offsetOf(layer) + pairIn(tile, "px")}),
                       numberIn(layer, "__opacity", 1) * numberIn(tile, "a", 1)});
        }
    }
}

} // namespace

void readLdtk(Import &in) {
    const Project project(in.path, in.text);
    in.levels = project.names();
    if (in.options.level.empty()) {
        const auto hasRoutes = [&](const std::string &name) {
            Import trial{in.path};
            readLevel(trial, project, name);
            return !trial.level.routes.empty();
        };
        const auto first = std::ranges::find_if(in.levels, hasRoutes);
        in.options.level = first == in.levels.end() ? in.levels.front() : *first;
    }
    readLevel(in, project, in.options.level);
    if (in.levels.size() > 1)
        in.note("only the level " + inQuotes(in.level.name) + " was read, of the project's " +
                std::to_string(in.levels.size()));
}

void drawLdtkLevel(const QString &path, const std::string &level, ScenerySink &sink) {
    const QByteArray bytes = readLinkedFile(path);
    inFile(path, [&] {
        const Project project(path, viewOf(bytes));
        project.withLevel(level, [&](JsonNode found, const QString &file) {
            sink.dependOn(file);
            sink.begin({{}, {numberIn(found, "pxWid"), numberIn(found, "pxHei")}}, textIn(found, "__bgColor"));
            if (const auto placed = present(found, "__bgPos"); placed && present(found, "bgRelPath")) {
                const std::vector<double> crop = numbersIn(*placed, "cropRect", 4);
                const Vec2 scale = pairIn(*placed, "scale");
                sink.draw({linkedPath(path, textIn(found, "bgRelPath")),
                           QRectF(crop[0], crop[1], crop[2], crop[3]).toRect(),
                           {{scale.x, 0}, {0, scale.y}, {}, pairIn(*placed, "topLeftPx")}});
            }
            std::vector<JsonNode> layers = itemsIn(found, "layerInstances");
            std::ranges::reverse(layers);
            for (const JsonNode layer : layers)
                if (flagIn(layer, "visible", true) && present(layer, "__tilesetRelPath"))
                    drawLayer(project, path, layer, sink);
        });
    });
}

} // namespace waymark
