#include "core/level/level_json.h"
#include "core/level/limits.h"
#include "core/level/names.h"
#include "editor/formats/files.h"
#include "editor/formats/json_reading.h"
#include "editor/formats/level_file.h"
#include "editor/formats/registry.h"
#include "editor/formats/tiled_map.h"

#include <QFileInfo>

#include <utility>

namespace waymark {
namespace {

using enum Source::Role;
using Object = TiledMap::Object;

const std::string &valueOf(const Element &property) {
    return property.has("value") ? property["value"] : property.text;
}

std::string propertiesOf(std::span<const Element> properties) {
    std::string json;
    std::set<std::string> seen;
    for (const Element &property : properties) {
        const std::string &type = property["type"];
        const std::string &value = valueOf(property);
        const auto number = type == "int" || type == "float" || type == "object" ? parseNumber(value) : std::nullopt;
        const Element *members = property.child("properties");
        if (seen.insert(property["name"]).second)
            addTo(json, ", ",
                  jsonString(property["name"]) + ": " +
                      (number               ? exactText(*number)
                       : members != nullptr ? '{' + propertiesOf(members->children) + '}'
                       : type == "bool"     ? (value == "true" || value == "1" ? "true" : "false")
                                            : jsonString(value)));
    }
    return json;
}

template <class T>
void describe(T &made, const Object &object) {
    made.mapObject = object.kind.starts_with("waymark-") ? std::nullopt : std::optional(object.id());
    made.properties = object.properties().empty() ? "" : '{' + propertiesOf(object.properties()) + '}';
}

/// Point objects that lead to one another through properties. Each way from a start to an end is a route.
class Chains {
public:
    void add(const Object &point, const std::string &layer) { points_[point.id()] = {&point, layer}; }

    void addRoutes(Import &in) {
        std::set<int> ledTo;
        for (auto &[id, point] : points_) {
            for (const Element &property : point.object->properties())
                if (const auto next = parseNumber(valueOf(property)); property["type"] == "object" && next &&
                                                                      std::abs(*next) <= 1e9 &&
                                                                      points_.contains(static_cast<int>(*next)))
                    point.next.push_back(static_cast<int>(*next));
            ledTo.insert(point.next.begin(), point.next.end());
        }
        for (const bool rings : {false, true}) // a ring has no start of its own
            for (const auto &[id, point] : points_)
                if (!point.next.empty() && (rings ? !point.walked : !ledTo.contains(id)))
                    follow(in, id);
    }

private:
    struct Point {
        const Object *object = nullptr;
        std::string layer;
        std::vector<int> next;
        bool walked = false;
        bool onWay = false;
    };

    void follow(Import &in, int start) {
        const Point &first = points_[start];
        const bool taken = in.takes(Routes, first.layer, true);
        std::vector<std::pair<Point *, std::size_t>> way{{&points_[start], 0}};
        while (!way.empty()) {
            auto &[point, branch] = way.back();
            point->walked = point->onWay = true;
            if (branch >= std::max<std::size_t>(1, point->next.size())) {
                point->onWay = false;
                way.pop_back();
                continue;
            }
            Point *next = point->next.empty() ? nullptr : &points_[point->next[branch]];
            ++branch;
            if (next != nullptr && !next->onWay) {
                way.emplace_back(next, 0);
                continue;
            }
            made_.add(way.size(), first.object->element.where);
            std::vector<Vec2> places(way.size());
            std::ranges::transform(way, places.begin(),
                                   [](const auto &step) { return step.first->object->placing.shift; });
            if (next != nullptr && next != &first)
                in.note("linked points that lead back into the middle of their chain end just before it");
            if (taken)
                in.addRoute(first.object->element["name"].empty() ? first.layer : first.object->element["name"], places,
                            next == &first);
        }
    }

    std::map<int, Point> points_;
    Tally made_{limits::points, "points on the branches of its linked points"};
};

void readObjects(Import &in, const TiledMap &map, const TiledMap::Layer &layer, Chains &chains) {
    const std::string &name = (*layer.element)["name"];
    const bool chained = std::ranges::any_of(layer.objects, [](const Object &object) {
        return std::ranges::any_of(object.properties(),
                                   [](const Element &property) { return property["type"] == "object"; });
    });
    for (const Object &object : layer.objects) {
        const std::vector<Vec2> outline = map.outlineOf(object);
        const Element *line = object.line();
        const bool point = line == nullptr && object.gid == 0 && outline.front() == outline[2];
        const std::string &kind = object.kind.empty() ? name : object.kind;
        bool used = false;
        if (point)
            chains.add(object, name);
        if (line != nullptr && in.takes(Routes, name, true)) {
            describe(in.addRoute(object.element["name"].empty() ? name : object.element["name"], outline,
                                 line->name == "polygon"),
                     object);
            used = true;
        } else if (line == nullptr &&
                   in.takes(Towers, kind, soundsLikeTowers(kind) || soundsLikeTowers(object.element["name"]))) {
            describe(in.addTower(kind + ' ' + object.element["name"], middleOf(outline)), object);
            used = true;
        }
        if (used)
            in.level.mapStamps.push_back(stampOf(outline));
        if (!point && (line == nullptr || line->name == "polygon") && in.takes(Walls, name, soundsLikeWalls(name))) {
            in.addWall(outline);
            used = true;
        }
        if (!used && object.gid == 0 && !(point && chained))
            in.note("some objects of the layer " + inQuotes(name) +
                    " are neither routes, walls nor towers, and were left out");
    }
}

void readWalls(Import &in, const TiledMap &map, const TiledMap::Layer &layer) {
    const auto [wide, high] = map.tileSize;
    const bool diamonds = map.orientation == "isometric" || map.orientation == "staggered";
    if (map.orientation != "orthogonal" || wide != high)
        in.note("walls are square cells, so they follow this map's tiles only roughly");
    for (const TiledMap::Tile &tile : TiledMap::tilesOf(layer)) {
        std::array<Vec2, 4> outline =
            diamonds ? std::array<Vec2, 4>{{{wide / 2, 0}, {wide, high / 2}, {wide / 2, high}, {0, high / 2}}}
                     : std::array<Vec2, 4>{{{0, 0}, {wide, 0}, {wide, high}, {0, high}}};
        for (Vec2 &corner : outline)
            corner = corner + layer.offset + map.boxOf(tile.cell);
        in.addWall(outline);
    }
}

/// Each tower of the map is the saved one that stood there, or if it was moved, the nearest that is left.
void restoreTowers(std::vector<Tower> &towers, const std::vector<Tower> &saved) {
    const auto spot = [](const Tower &tower) { return std::pair(std::round(tower.x * 10), std::round(tower.y * 10)); };
    std::multimap<std::pair<double, double>, const Tower *> left;
    for (const Tower &tower : saved)
        left.emplace(spot(tower), &tower);
    const auto take = [&](Tower &tower, auto match) {
        const Tower placed = std::exchange(tower, *match->second);
        tower.mapObject = placed.mapObject;
        if (distance(tower.position(), placed.position()) > 0.02)
            tower.moveTo(placed.position());
        left.erase(match);
    };
    std::vector<Tower *> moved;
    for (Tower &tower : towers) {
        if (left.contains(spot(tower)))
            take(tower, left.lower_bound(spot(tower)));
        else
            moved.push_back(&tower);
    }
    Tally(limits::mapCells, "ways to match the moved towers").add(moved.size() * left.size());
    for (Tower *tower : moved)
        if (!left.empty())
            take(*tower, std::ranges::min_element(left, {}, [&](const auto &other) {
                return distance(other.second->position(), tower->position());
            }));
}

/// A map that Waymark wrote holds the level itself too. Whatever has not been changed in Tiled since comes from there.
void restore(Import &in, Level saved) {
    in.lastExported = saved;
    NamePool names(SharedList<Route>{});
    const NameIndex routes = indexByName(saved.routes);
    for (Route &route : in.level.routes.edit()) {
        const auto found = routes.find(route.name = names.take(route.name));
        if (found == routes.end())
            continue;
        const Route &drawn = saved.routes[found->second];
        const auto same = [](const auto &place, const Waypoint &point) {
            return distance(place.first, point.position()) < 0.02;
        };
        if (drawn.closed == route.closed && std::ranges::equal(flattened(drawn), route.points, same)) {
            const auto mapObject = route.mapObject;
            route = drawn;
            route.mapObject = mapObject;
        } else {
            in.note("the route " + inQuotes(route.name) +
                    " was changed in Tiled, so it is now the line that is there, without curves, speeds or waits");
        }
    }
    for (const TowerType &type : in.level.towerTypes)
        if (!indexOf(saved.towerTypes, type.name) && in.level.towers.size() > saved.towers.size())
            saved.towerTypes.edit().push_back(type);
    restoreTowers(in.level.towers.edit(), saved.towers.items());
    const NameIndex kept = indexByName(in.level.routes);
    std::erase_if(saved.spawns.edit(), [&](const Spawn &spawn) { return !kept.contains(spawn.route); });
    saved.map = in.level.map;
    saved.mapStamps = in.level.mapStamps;
    saved.routes = in.level.routes;
    saved.towers = in.level.towers;
    saved.background = in.level.background.empty() ? saved.background : in.level.background;
    if (!in.level.grid.blocked.empty())
        saved.grid = in.level.grid;
    in.level = std::move(saved);
}

} // namespace

void readTiled(Import &in) {
    const TiledMap map(in.path, in.text);
    for (const auto &[file, fault] : map.linked)
        if (!fault.empty())
            in.note(fault);
    in.level.map = QFileInfo(in.path).absoluteFilePath().toStdString();
    const Bounds area = map.area();
    in.level.size = {std::max(1.0, area.max.x), std::max(1.0, area.max.y)};
    if (const double cell = std::min(map.tileSize.x, map.tileSize.y);
        std::max(area.max.x, area.max.y) / cell <= limits::cellsPerSide)
        in.level.grid.cell = cell;

    Chains chains;
    for (const TiledMap::Layer &layer : map.layers) {
        const std::string &name = (*layer.element)["name"];
        if (layer.element->name != "objectgroup" || std::ranges::any_of(layer.objects, &Object::gid))
            in.level.background = in.level.map;
        if (layer.element->name == "layer" && in.takes(Walls, name, soundsLikeWalls(name)))
            readWalls(in, map, layer);
        readObjects(in, map, layer, chains);
    }
    chains.addRoutes(in);

    const Element *properties = map.root.child("properties");
    for (const Element &property :
         properties != nullptr ? std::span(properties->children) : std::span<const Element>()) {
        try {
            if (property["name"] == ownProperty)
                restore(in, withAbsoluteLinks(parseLevel(valueOf(property)), in.path));
        } catch (const Error &fault) {
            in.note("the map's property \"waymark\" was left out: " + std::string(fault.what()));
        }
    }
}

} // namespace waymark
