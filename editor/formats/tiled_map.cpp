#include "editor/formats/tiled_map.h"

#include "editor/formats/files.h"
#include "editor/formats/tiled_file.h"

namespace waymark {
namespace {

int wholeIn(const Element &element, std::string_view key) {
    return static_cast<int>(std::clamp(element.number(key), -1e6, 1e6));
}
std::uint32_t gidIn(const Element &element, std::string_view key) {
    return static_cast<std::uint32_t>(std::clamp(element.number(key), 0.0, 4294967295.0));
}

const Element &dataOf(const Element &layer) {
    return layer.child("data") != nullptr ? *layer.child("data") : layer;
}

std::size_t cellsIn(const Element &box) {
    return static_cast<std::size_t>(std::max(0, wholeIn(box, "width"))) * std::max(0, wholeIn(box, "height"));
}

bool holdsTiles(const Element &data) {
    return !data.text.empty() || data.child("tile") != nullptr;
}

/// Known before any is decoded, however far its data would expand.
std::size_t cellsOfLayer(const Element &layer) {
    std::size_t cells = holdsTiles(dataOf(layer)) ? cellsIn(layer) : 0;
    for (const Element &chunk : dataOf(layer).children)
        cells += chunk.name == "chunk" ? cellsIn(chunk) : 0;
    if (cells > limits::cellsPerSide * limits::cellsPerSide)
        layer.refuse("the layer has more cells than the limit of 4096 x 4096");
    return cells;
}

/// What the instance states comes first, and so is what is found.
void inherit(Element &instance, const Element &from) {
    instance.attributes.insert(instance.attributes.end(), from.attributes.begin(), from.attributes.end());
    const bool shaped =
        std::ranges::any_of(instance.children, [](const Element &child) { return child.name != "properties"; });
    for (const Element &child : from.children) {
        const auto own = std::ranges::find(instance.children, child.name, &Element::name);
        if (child.name == "properties" && own != instance.children.end())
            own->children.insert(own->children.end(), child.children.begin(), child.children.end());
        else if (child.name == "properties" || !shaped)
            instance.children.push_back(child);
    }
}

} // namespace

double stampOf(std::span<const Vec2> outline) {
    std::uint32_t stamp = 0;
    for (const Vec2 point : outline)
        for (const double coordinate : {point.x, point.y})
            stamp = stamp * 16777619U + static_cast<std::uint32_t>(std::llround(coordinate * 10));
    return stamp;
}

const Element *TiledMap::Tileset::tile(std::uint32_t gid) const {
    const auto found = tiles.find((gid & tileIdMask) - firstGid);
    return found == tiles.end() ? nullptr : &element.children[found->second];
}

const Element *TiledMap::Object::line() const {
    return element.child("polyline") != nullptr ? element.child("polyline") : element.child("polygon");
}

std::span<const Element> TiledMap::Object::properties() const {
    const Element *list = element.child("properties");
    return list != nullptr ? std::span(list->children) : std::span<const Element>();
}

TiledMap::TiledMap(QString mapPath, std::string_view text)
    : path(std::move(mapPath)), root(parseTiledFile(text)), orientation(root["orientation"]),
      tileSize{root.number("tilewidth"), root.number("tileheight")} {
    if (root.name != "map" || tileSize.x < 1 || tileSize.y < 1)
        root.refuse("this is not a Tiled map with a tile size");
    const auto [wide, high] = tileSize;
    if (orientation == "isometric")
        projection_ = {.xAxis = {wide / high / 2, 0.5},
                       .yAxis = {-wide / high / 2, 0.5},
                       .shift = {std::floor(root.number("height") * wide / 2), 0}};
    else if (orientation == "oblique")
        projection_ = {.xAxis = {1, root.number("skewy") / wide}, .yAxis = {root.number("skewx") / high, 1}};
    else if (orientation != "orthogonal" && !orientation.empty() && !staggered())
        root.refuse("unknown orientation " + inQuotes(orientation));

    for (const Element &child : root.children)
        if (child.name == "tileset")
            tilesets_.push_back(tilesetFrom(child, path));
    std::ranges::sort(tilesets_, {}, &Tileset::firstGid);
    addLayers(root, {});
}

const Element *TiledMap::load(const QString &file) {
    if (linked.try_emplace(file).second) {
        try {
            files_[file] = inFile(file, [&] { return parseTiledFile(viewOf(readLinkedFile(file))); });
        } catch (const Error &fault) {
            linked[file] = fault.what();
        }
    }
    return files_.contains(file) ? &files_[file] : nullptr;
}

TiledMap::Tileset TiledMap::tilesetFrom(const Element &reference, const QString &from) {
    Tileset tileset{gidIn(reference, "firstgid"), from, reference};
    if (reference.has("source"))
        if (const Element *external = load(tileset.file = linkedPath(from, reference["source"]))) {
            copied_.add(external->bytes(), reference.where);
            tileset.element = *external;
        }
    for (std::size_t i = 0; i < tileset.element.children.size(); ++i)
        if (tileset.element.children[i].name == "tile")
            tileset.tiles[gidIn(tileset.element.children[i], "id")] = i;
    return tileset;
}

void TiledMap::addLayers(const Element &group, const Layer &parent) {
    for (const Element &element : group.children) {
        const bool picture = element.name == "imagelayer";
        if (!picture && element.name != "layer" && element.name != "objectgroup" && element.name != "group")
            continue;
        if (element.name == "layer")
            cells_.add(cellsOfLayer(element), element.where);
        const Vec2 old = picture ? Vec2{element.number("x"), element.number("y")} : Vec2{};
        Layer layer{&element, parent.offset + Vec2{element.number("offsetx", old.x), element.number("offsety", old.y)},
                    parent.opacity * element.number("opacity", 1), parent.visible && element["visible"] != "0",
                    element.has("tintcolor") ? element["tintcolor"] : parent.tint};
        for (const Element &child : element.children)
            if (child.name == "object")
                layer.objects.push_back(objectFrom(child, layer.offset));
        if (element.name == "group")
            addLayers(element, layer);
        else
            layers.push_back(std::move(layer));
    }
}

TiledMap::Object TiledMap::objectFrom(const Element &element, Vec2 offset) {
    Object object{element, tilesetOf(gidIn(element, "gid"))};
    const auto [known, fresh] = templateFiles_.try_emplace(element["template"]);
    if (fresh && !known->first.empty())
        known->second = linkedPath(path, known->first);
    const QString &file = known->second;
    if (const Element *source = file.isEmpty() ? nullptr : load(file);
        source != nullptr && source->child("object") != nullptr) {
        copied_.add(source->bytes(), element.where);
        inherit(object.element, *source->child("object"));
        if (const Element *tileset = source->child("tileset"); tileset != nullptr && !element.has("gid")) {
            if (!templateTilesets_.contains(file))
                templateTilesets_[file] = tilesetFrom(*tileset, file);
            object.tileset = &templateTilesets_[file];
        }
    }
    const Element &whole = object.element;
    object.gid = gidIn(whole, "gid");
    const Element *tile = object.tileset != nullptr ? object.tileset->tile(object.gid) : nullptr;
    for (const Element *from : {&whole, tile})
        if (from != nullptr && object.kind.empty())
            object.kind = (*from)["type"].empty() ? (*from)["class"] : (*from)["type"];
    const double degrees = whole.number("rotation");
    object.placing = {
        turnOf(degrees), turnOf(degrees + 90), {}, offset + project({whole.number("x"), whole.number("y")})};
    return object;
}

const TiledMap::Tileset *TiledMap::tilesetOf(std::uint32_t gid) const {
    const auto after = std::ranges::upper_bound(tilesets_, gid & tileIdMask, {}, &Tileset::firstGid);
    return after == tilesets_.begin() ? nullptr : &after[-1];
}

std::vector<TiledMap::Tile> TiledMap::tilesOf(const Layer &layer) {
    const Element &settings = dataOf(*layer.element);
    std::vector<Tile> tiles;
    const auto add = [&](const Element &data, const Element &box, Cell corner) {
        const int width = wholeIn(box, "width");
        const std::vector<std::uint32_t> gids = decodeTiles(data, settings, cellsIn(box));
        for (int i = 0; i < std::ssize(gids); ++i)
            if (gids[i] != 0)
                tiles.push_back({corner + Cell{i % width, i / width}, gids[i]});
    };
    for (const Element &chunk : settings.children)
        if (chunk.name == "chunk")
            add(chunk, chunk, {wholeIn(chunk, "x"), wholeIn(chunk, "y")});
    if (holdsTiles(settings))
        add(settings, *layer.element, {});
    return tiles;
}

Vec2 TiledMap::unproject(Vec2 place) const {
    const Vec2 offset = place - projection_.shift;
    return Vec2{cross(offset, projection_.yAxis), cross(projection_.xAxis, offset)} /
           cross(projection_.xAxis, projection_.yAxis);
}

Vec2 TiledMap::boxOf(Cell cell) const {
    if (orientation == "isometric")
        return project(Vec2{1.0 * cell.x, 1.0 * cell.y} * tileSize.y) - Vec2{tileSize.x / 2, 0};
    if (!staggered())
        return project({cell.x * tileSize.x, (cell.y + 1) * tileSize.y}) - Vec2{0, tileSize.y};
    // Worked out for staggered rows; staggered columns are the same with x and y swapped.
    const bool columns = root["staggeraxis"] == "x";
    const auto swapped = [&](Vec2 v) { return columns ? Vec2{v.y, v.x} : v; };
    const Vec2 half = swapped({std::floor(tileSize.x / 2), std::floor(tileSize.y / 2)});
    const Vec2 index = swapped({1.0 * cell.x, 1.0 * cell.y});
    const double side = orientation == "hexagonal" ? root.number("hexsidelength") : 0;
    const bool shifted = (std::fmod(index.y, 2) != 0) != (root["staggerindex"] == "even");
    return swapped({(2 * index.x + (shifted ? 1 : 0)) * half.x, index.y * (std::floor(half.y - side / 2) + side)});
}

Bounds TiledMap::area() const {
    Bounds area;
    const auto add = [&](const Element &box, Cell corner) {
        const Cell last{std::max(0, wholeIn(box, "width") - 1), std::max(0, wholeIn(box, "height") - 1)};
        for (const int x : {0, std::min(1, last.x), last.x})
            for (const int y : {0, std::min(1, last.y), last.y})
                area.add(boxOf(corner + Cell{x, y})).add(boxOf(corner + Cell{x, y}) + tileSize);
    };
    for (const Layer &layer : layers)
        for (const Element &chunk : dataOf(*layer.element).children)
            if (chunk.name == "chunk")
                add(chunk, {wholeIn(chunk, "x"), wholeIn(chunk, "y")});
    if (area.empty())
        add(root, {});
    return area;
}

Bounds TiledMap::pictureBoxOf(const Object &object) const {
    const Vec2 size{object.element.number("width", tileSize.x), object.element.number("height", tileSize.y)};
    std::string anchor = object.tileset != nullptr ? object.tileset->element["objectalignment"] : "";
    if (anchor.empty() || anchor == "unspecified")
        anchor = orientation == "isometric" ? "bottom" : "bottomleft";
    const Vec2 corner{anchor.ends_with("left") ? 0 : (anchor.ends_with("right") ? -size.x : -size.x / 2),
                      anchor.starts_with("top") ? 0 : (anchor.starts_with("bottom") ? -size.y : -size.y / 2)};
    return {corner, corner + size};
}

std::vector<Vec2> TiledMap::outlineOf(const Object &object) const {
    std::vector<Vec2> points;
    const Bounds box = object.gid != 0 ? pictureBoxOf(object)
                                       : Bounds{{}, {object.element.number("width"), object.element.number("height")}};
    if (const Element *line = object.line()) {
        const std::vector<double> numbers = numbersIn((*line)["points"], *line);
        if (numbers.empty() || numbers.size() % 2 != 0)
            line->refuse("points must be pairs of numbers");
        for (std::size_t i = 0; i < numbers.size(); i += 2)
            points.push_back({numbers[i], numbers[i + 1]});
    } else if (object.element.child("ellipse") != nullptr) {
        for (int degrees = 0; degrees < 360; degrees += 15)
            points.push_back(box.centre() +
                             Vec2{turnOf(degrees).x * box.size().x, turnOf(degrees).y * box.size().y} / 2);
    } else {
        points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    }
    for (Vec2 &point : points)
        point = object.placing.ofPlace(object.gid != 0 ? point : projection_.ofOffset(point));
    return points;
}

} // namespace waymark
