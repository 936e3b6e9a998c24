#include "editor/formats/files.h"
#include "editor/formats/scenery_source.h"
#include "editor/formats/tiled_map.h"

namespace waymark {
namespace {

Vec2 sizeOf(QSize size) {
    return {1.0 * size.width(), 1.0 * size.height()};
}
int wholeIn(const Element &element, std::string_view key, int otherwise = 0) {
    return static_cast<int>(std::clamp(element.number(key, otherwise), 0.0, 1e5));
}

class MapPainter {
public:
    MapPainter(const TiledMap &map, ScenerySink &sink) : map_(map), sink_(sink) {}

    void drawTiles(const TiledMap::Layer &layer) {
        std::vector<std::pair<Vec2, std::uint32_t>> tiles;
        for (const TiledMap::Tile &tile : TiledMap::tilesOf(layer))
            tiles.emplace_back(map_.boxOf(tile.cell), tile.gid);
        const std::string order = map_.orientation == "orthogonal" ? map_.root["renderorder"] : "";
        const Vec2 way{order.starts_with("left") ? -1.0 : 1.0, order.ends_with("up") ? -1.0 : 1.0};
        std::ranges::stable_sort(
            tiles, {}, [&](const auto &tile) { return std::pair(tile.first.y * way.y, tile.first.x * way.x); });

        for (const auto &[box, gid] : tiles) {
            const TiledMap::Tileset *tileset = map_.tilesetOf(gid);
            if (auto piece = pieceOf(tileset, gid)) {
                const Vec2 size = orient(*piece, gid);
                draw(*piece, layer,
                     {.shift = layer.offset + box + Vec2{0, map_.tileSize.y - size.y} + offsetOf(*tileset)});
            }
        }
    }

    void drawObjects(const TiledMap::Layer &layer) {
        std::vector<const TiledMap::Object *> objects;
        for (const TiledMap::Object &object : layer.objects)
            if (object.gid != 0 && object.element["visible"] != "0")
                objects.push_back(&object);
        if ((*layer.element)["draworder"] != "index")
            std::ranges::stable_sort(objects, {},
                                     [](const TiledMap::Object *object) { return object->placing.shift.y; });
        for (const TiledMap::Object *object : objects) {
            if (auto piece = pieceOf(object->tileset, object->gid)) {
                const Vec2 size = orient(*piece, object->gid);
                const Bounds box = map_.pictureBoxOf(*object);
                const Transform stretch{.xAxis = {box.size().x / size.x, 0}, .yAxis = {0, box.size().y / size.y}};
                draw(*piece, layer,
                     stretch.then({.shift = box.min + stretch.ofOffset(offsetOf(*object->tileset))})
                         .then(object->placing));
            }
        }
    }

    void drawPicture(const TiledMap::Layer &layer) {
        const Element *image = layer.element->child("image");
        if (image == nullptr || (*image)["source"].empty())
            return;
        const SceneryPiece piece{.picture = linkedPath(map_.path, (*image)["source"]), .clear = (*image)["trans"]};
        const Vec2 size = sizeOf(sink_.sizeOf(piece.picture));
        const Bounds area = map_.area();
        const auto copies = [&](const char *repeat, double Vec2::*axis) {
            const auto index = [&](Vec2 edge) {
                return static_cast<int>(
                    std::clamp(std::floor((edge - layer.offset).*axis / size.*axis), -500.0, 500.0));
            };
            return (*layer.element)[repeat] == "1" && size.*axis > 0 ? std::pair(index(area.min), index(area.max))
                                                                     : std::pair(0, 0);
        };
        for (auto [row, lastRow] = copies("repeaty", &Vec2::y); row <= lastRow; ++row)
            for (auto [column, last] = copies("repeatx", &Vec2::x); column <= last; ++column)
                draw(piece, layer, {.shift = layer.offset + Vec2{column * size.x, row * size.y}});
    }

private:
    static Vec2 offsetOf(const TiledMap::Tileset &tileset) {
        const Element *offset = tileset.element.child("tileoffset");
        return offset != nullptr ? Vec2{offset->number("x"), offset->number("y")} : Vec2{};
    }

    std::optional<SceneryPiece> pieceOf(const TiledMap::Tileset *tileset, std::uint32_t gid) {
        const auto [known, fresh] = pieces_.try_emplace({tileset, gid & tileIdMask});
        if (!fresh || tileset == nullptr)
            return known->second;
        const Element &set = tileset->element;
        const Element *own = tileset->tile(gid);
        const Element *image =
            set.child("image") != nullptr || own == nullptr ? set.child("image") : own->child("image");
        if (image == nullptr)
            return std::nullopt;
        SceneryPiece piece{.picture = linkedPath(tileset->file, (*image)["source"]), .clear = (*image)["trans"]};
        const QSize whole = sink_.sizeOf(piece.picture);
        if (set.child("image") == nullptr) {
            piece.source = {wholeIn(*own, "x"), wholeIn(*own, "y"), wholeIn(*own, "width", whole.width()),
                            wholeIn(*own, "height", whole.height())};
        } else {
            const QSize size(std::max(1, wholeIn(set, "tilewidth")), std::max(1, wholeIn(set, "tileheight")));
            const int margin = wholeIn(set, "margin");
            const int spacing = wholeIn(set, "spacing");
            const int columns = std::max(1, (whole.width() - margin + spacing) / (size.width() + spacing));
            const auto id = static_cast<int>((gid & tileIdMask) - tileset->firstGid);
            piece.source = {QPoint(margin + id % columns * (size.width() + spacing),
                                   margin + std::min(id / columns, 9000) * (size.height() + spacing)),
                            size};
        }
        if (!whole.isEmpty() && !piece.source.isEmpty())
            known->second = piece;
        return known->second;
    }

    /// Flips and turns a piece as the high bits of `gid` say. Returns the size of the box that it then fills.
    Vec2 orient(SceneryPiece &piece, std::uint32_t gid) const {
        const auto bit = [&](unsigned place) { return (gid >> place & 1U) != 0; };
        Vec2 size = sizeOf(piece.source.size());
        const bool hexagonal = map_.orientation == "hexagonal";
        if (bit(29) && !hexagonal) {
            piece.placing = {{0, 1}, {1, 0}};
            size = {size.y, size.x};
        }
        piece.placing = piece.placing.then(flipped(size, bit(31), bit(30)));
        if (const double degrees = (bit(29) ? 60 : 0) + (bit(28) ? 120 : 0); hexagonal && degrees > 0)
            piece.placing = piece.placing.then({turnOf(degrees), turnOf(degrees + 90), size / 2});
        return size;
    }

    void draw(SceneryPiece piece, const TiledMap::Layer &layer, const Transform &placing) {
        piece.placing = piece.placing.then(placing);
        piece.opacity = layer.opacity;
        piece.tint = layer.tint;
        sink_.draw(piece);
    }

    const TiledMap &map_;
    ScenerySink &sink_;
    std::map<std::pair<const TiledMap::Tileset *, std::uint32_t>, std::optional<SceneryPiece>> pieces_;
};

} // namespace

void drawTiledMap(const QString &path, ScenerySink &sink) {
    inFile(path, [&] {
        const TiledMap map(path, viewOf(readLinkedFile(path)));
        for (const auto &[file, fault] : map.linked)
            sink.dependOn(file, fault);
        sink.begin(map.area(), map.root["backgroundcolor"]);
        MapPainter painter(map, sink);
        for (const TiledMap::Layer &layer : map.layers) {
            if (layer.visible && layer.element->name == "layer")
                painter.drawTiles(layer);
            else if (layer.visible && layer.element->name == "imagelayer")
                painter.drawPicture(layer);
            else if (layer.visible)
                painter.drawObjects(layer);
        }
    });
}

} // namespace waymark
