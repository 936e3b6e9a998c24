#include "editor/formats/tiled_changes.h"

#include "core/level/level_json.h"
#include "core/level/text.h"
#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"
#include "editor/formats/tiled_file.h"
#include "editor/formats/tiled_map.h"

#include <QDir>
#include <QJsonDocument>
#include <QtMath>

namespace waymark {
namespace {

QByteArray emptyMap(const Level &level, bool json) {
    const int side = std::max(1, qRound(level.grid.cell));
    const QString form =
        json
            ? R"({"type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "width": %1, "height": %2, )"
              R"("tilewidth": %3, "tileheight": %3, "infinite": false, "layers": [], "tilesets": []})"
            : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
              R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%1" height="%2" tilewidth="%3" tileheight="%3" infinite="0">)"
              "\n</map>\n";
    return form.arg(qCeil(level.size.x / side)).arg(qCeil(level.size.y / side)).arg(side).toUtf8();
}

bool isTiledMap(const QString &path) {
    return path.endsWith(".tmx", Qt::CaseInsensitive) || path.endsWith(".tmj", Qt::CaseInsensitive) ||
           path.endsWith(".json", Qt::CaseInsensitive);
}

int highestId(const Element &element, bool objects) {
    const bool counts =
        objects ? element.name == "object" : element.name.ends_with("layer") || element.name.ends_with("group");
    int highest = counts ? static_cast<int>(std::min(element.number("id"), 1e9)) : 0;
    for (const Element &child : element.children)
        highest = child.name == "tileset" ? highest : std::max(highest, highestId(child, objects));
    return highest;
}

TiledChanges::Object lineFor(const Route &route, const TiledMap &map, Vec2 offset) {
    TiledChanges::Object line{.name = toQt(route.name),
                              .position = map.unproject(route.points.front().position() - offset),
                              .shape = route.closed ? "polygon" : "polyline"};
    for (const auto &[place, leg] : flattened(route))
        line.points.push_back(map.unproject(place - offset) - line.position);
    return line;
}

/// Whether the level has a route along `outline`, or else a tower at it.
bool holds(const Level &level, std::span<const Vec2> outline, bool line) {
    const auto near = [](Vec2 a, Vec2 b) { return distance(a, b) < 0.02; };
    if (!line)
        return std::ranges::any_of(level.towers,
                                   [&](const Tower &tower) { return near(tower.position(), middleOf(outline)); });
    return std::ranges::any_of(level.routes, [&](const Route &route) {
        return near(route.points.front().position(), outline.front()) &&
               std::ranges::equal(flattened(route), outline, near, &std::pair<Vec2, std::size_t>::first);
    });
}

/// Works out which of the level's routes and towers are objects of the map, and which must be added.
class Planner {
public:
    Planner(TiledChanges &changes, Export &out, bool cameFromIt)
        : changes_(changes), out_(out), map_(changes.mapPath, viewOf(changes.map)), cameFromIt_(cameFromIt) {
        changes.nextObject =
            std::max(highestId(map_.root, true) + 1, static_cast<int>(std::min(map_.root.number("nextobjectid"), 1e9)));
        changes.nextLayer =
            std::max(highestId(map_.root, false) + 1, static_cast<int>(std::min(map_.root.number("nextlayerid"), 1e9)));
        bool hasLayer = false;
        for (const TiledMap::Layer &layer : map_.layers) {
            if (!hasLayer && layer.element->name == "objectgroup" &&
                toQt((*layer.element)["name"]) == TiledChanges::layerName) {
                hasLayer = true;
                ownOffset_ = layer.offset;
            }
            for (const TiledMap::Object &object : layer.objects) {
                if (object.kind == ownRouteClass || object.kind == ownTowerClass)
                    freedIds_.insert(object.id());
                else
                    unclaimed_[object.id()] = {&object, layer.offset};
            }
        }
        if (!hasLayer)
            changes.newLayer = changes.nextLayer++;
    }

    void plan(const Route &route) {
        const Held held = claim(route.mapObject, true);
        if (held.object == nullptr)
            return add(lineFor(route, map_, ownOffset_), ownRouteClass, route.properties);
        const auto same = [](const auto &place, Vec2 point) { return distance(place.first, point) < 1e-4; };
        const bool closed = held.object->line()->name == "polygon";
        const std::string &name = held.object->element["name"];
        if (closed != route.closed || (!name.empty() && !route.name.starts_with(name)) ||
            !std::ranges::equal(flattened(route), map_.outlineOf(*held.object), same))
            changes_.changed[held.object->id()] = lineFor(route, map_, held.offset);
    }

    void plan(const Tower &tower) {
        const Held held = claim(tower.mapObject, false);
        if (held.object == nullptr)
            return add({.name = toQt(tower.name.empty() ? tower.type : tower.name),
                        .position = map_.unproject(tower.position() - ownOffset_),
                        .shape = "point"},
                       ownTowerClass, tower.properties);
        const std::vector<Vec2> outline = map_.outlineOf(*held.object);
        if (const Vec2 moved = tower.position() - middleOf(outline); length(moved) > 1e-4)
            changes_.changed[held.object->id()] = {
                .position = map_.unproject(held.object->placing.shift + moved - held.offset)};
    }

    /// Throws an Error if the export would undo work done in Tiled since the level read the map or last wrote it.
    void protectNewerWork(const Level &lastExported) const {
        const std::set<double> read(out_.level.mapStamps.begin(), out_.level.mapStamps.end());
        for (const TiledMap::Layer &layer : map_.layers) {
            for (const TiledMap::Object &object : layer.objects) {
                if (object.kind != ownRouteClass && object.kind != ownTowerClass &&
                    !changes_.changed.contains(object.id()))
                    continue;
                const std::vector<Vec2> outline = map_.outlineOf(object);
                if (!read.contains(stampOf(outline)) && !holds(lastExported, outline, object.line() != nullptr))
                    throw Error("", "object " + std::to_string(object.id()),
                                "it has been changed in Tiled since this level read or wrote it, so nothing was "
                                "written; open the map again, or export to another file");
            }
        }
    }

    void noteLeftovers() {

        const auto lines =
            std::ranges::count_if(unclaimed_, [](const auto &entry) { return entry.second.object->line() != nullptr; });
        if (lines > 0)
            out_.notes.push_back(std::to_string(lines) +
                                 " of the map's lines are not in the level, and were left in the map");
    }

private:
    struct Held {
        const TiledMap::Object *object = nullptr;
        Vec2 offset;
    };

    Held claim(std::optional<int> id, bool line) {
        const auto found = cameFromIt_ && id ? unclaimed_.find(*id) : unclaimed_.end();
        return found == unclaimed_.end() || (found->second.object->line() != nullptr) != line
                   ? Held{}
                   : unclaimed_.extract(found).mapped();
    }

    void add(TiledChanges::Object object, const std::string &kind, const Properties &properties) {
        object.id = freedIds_.empty() ? changes_.nextObject++ : freedIds_.extract(freedIds_.begin()).value();
        object.kind = toQt(kind);
        const QJsonObject own = QJsonDocument::fromJson(QByteArray::fromStdString(properties)).object();
        for (auto entry = own.begin(); entry != own.end(); ++entry)
            if (entry->isBool() || entry->isDouble() || entry->isString())
                object.properties.push_back(
                    {{"name", entry.key()},
                     {"type", entry->isBool() ? "bool" : (entry->isDouble() ? "float" : "string")},
                     {"value", *entry}});
        changes_.added.push_back(std::move(object));
    }

    TiledChanges &changes_;
    Export &out_;
    TiledMap map_;
    bool cameFromIt_;
    Vec2 ownOffset_;
    std::map<int, Held> unclaimed_;
    std::set<int> freedIds_;
};

} // namespace

TiledChanges::TiledChanges(Export &out, bool json) : mapPath(out.path), outPath(out.path) {
    const QString source = toQt(out.level.map);
    if (QFileInfo(mapPath).size() == 0 && isTiledMap(source) && QFileInfo::exists(source) &&
        looksLikeJson(viewOf(readLinkedFile(source))) == json)
        mapPath = source;
    const bool fresh = QFileInfo(mapPath).size() == 0;
    map = fresh ? emptyMap(out.level, json) : readFile(mapPath);
    if (looksLikeJson(viewOf(map)) != json)
        throw Error("", "", "it is not a map in that form of Tiled's, so it was left alone");

    // Ids mean the same only in the map that the level came from, and in copies of it that say so.
    Import existing{mapPath, viewOf(map)};
    readTiled(existing);
    const bool cameFromIt = !out.level.map.empty() &&
                            (QFileInfo(mapPath) == QFileInfo(source) || existing.lastExported.map == out.level.map);
    Planner planner(*this, out, cameFromIt);
    for (const Route &route : out.level.routes)
        planner.plan(route);
    for (const Tower &tower : out.level.towers)
        planner.plan(tower);
    planner.noteLeftovers();
    if (mapPath == outPath)
        planner.protectNewerWork(existing.lastExported);

    Level saved = out.level;
    saved.mapStamps.clear();
    saved.exportTo = saved.exportAs = saved.exportRoute = "";
    savedLevel = toQt(levelFileText(saved, out.path)).replace(QChar('\n'), "");
    out.notes.emplace_back(
        phrase("Tiled shows curves as short lines; the exact curves, units, types and walls are in the "
               "map's property \"waymark\""));
}

QString TiledChanges::relinked(const QString &link) const {
    const QDir folder = QFileInfo(outPath).absoluteDir();
    return link.isEmpty() || folder == QFileInfo(mapPath).absoluteDir()
               ? link
               : folder.relativeFilePath(linkedPath(mapPath, link.toStdString()));
}

} // namespace waymark
