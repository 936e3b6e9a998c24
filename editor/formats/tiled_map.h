#pragma once

#include "core/level/edits.h"
#include "core/level/limits.h"
#include "core/level/tally.h"
#include "core/navigation/cell_map.h"
#include "editor/formats/xml_tree.h"

#include <QString>

#include <map>

namespace waymark {

/// A Tiled map with its groups flattened and its tilesets and templates read.
class TiledMap {
public:
    struct Tileset {
        std::uint32_t firstGid = 1;
        QString file; ///< That its pictures are relative to.
        Element element;
        std::map<std::uint32_t, std::size_t> tiles; ///< Those that have an element, by id, as indexes of its children.

        [[nodiscard]] const Element *tile(std::uint32_t gid) const;
    };
    struct Object {
        Element element; ///< With what it takes from its template.
        const Tileset *tileset = nullptr;
        std::uint32_t gid = 0;
        std::string kind;  ///< Its class, or its tile's.
        Transform placing; ///< From its own pixels, in which its position is 0, 0, to the level's.

        [[nodiscard]] int id() const { return static_cast<int>(std::clamp(element.number("id"), 0.0, 1e9)); }
        [[nodiscard]] const Element *line() const;
        [[nodiscard]] std::span<const Element> properties() const;
    };
    struct Layer {
        const Element *element = nullptr;
        Vec2 offset;
        double opacity = 1;
        bool visible = true;
        std::string tint;
        std::vector<Object> objects;
    };
    struct Tile {
        Cell cell;
        std::uint32_t gid = 0;
    };

    /// A linked file that cannot be read is listed in `linked`, and is no error.
    TiledMap(QString mapPath, std::string_view text);
    Q_DISABLE_COPY_MOVE(TiledMap)
    ~TiledMap() = default;

    [[nodiscard]] const Tileset *tilesetOf(std::uint32_t gid) const;
    /// Those that are not empty.
    [[nodiscard]] static std::vector<Tile> tilesOf(const Layer &layer);
    [[nodiscard]] Vec2 project(Vec2 place) const { return projection_.ofPlace(place); }
    [[nodiscard]] Vec2 unproject(Vec2 place) const;
    /// The top left of the box that a cell's tile stands in.
    [[nodiscard]] Vec2 boxOf(Cell cell) const;
    [[nodiscard]] Bounds area() const;
    /// In the level: the points of its line, or else the corners of its box or picture.
    [[nodiscard]] std::vector<Vec2> outlineOf(const Object &object) const;
    /// A tile object's picture in its own pixels.
    [[nodiscard]] Bounds pictureBoxOf(const Object &object) const;

    QString path;
    Element root;
    std::string orientation;
    Vec2 tileSize;
    std::vector<Layer> layers;             ///< From the bottom up.
    std::map<QString, std::string> linked; ///< Each tileset and template, and why it could not be read if so.

private:
    const Element *load(const QString &file);
    [[nodiscard]] Tileset tilesetFrom(const Element &reference, const QString &from);
    void addLayers(const Element &group, const Layer &parent);
    [[nodiscard]] Object objectFrom(const Element &element, Vec2 offset);
    [[nodiscard]] bool staggered() const { return orientation == "staggered" || orientation == "hexagonal"; }

    Transform projection_;
    std::vector<Tileset> tilesets_;
    std::map<std::string, QString> templateFiles_;
    std::map<QString, Tileset> templateTilesets_;
    std::map<QString, Element> files_;
    Tally copied_{2 * limits::fileBytes, "bytes taken from tilesets and templates"};
    Tally cells_{limits::mapCells, "cells in all its layers"};
};

/// Where a tower stands, for an object with this outline.
[[nodiscard]] inline Vec2 middleOf(std::span<const Vec2> outline) {
    return lerp(outline.front(), outline[outline.size() / 2], 0.5);
}
/// A checksum by which to tell later whether an object has been moved or reshaped.
[[nodiscard]] double stampOf(std::span<const Vec2> outline);

inline constexpr std::uint32_t tileIdMask = 0x0FFFFFFF;
/// The classes of the objects that Waymark adds to a map, and the map's property that holds the rest of the level.
inline const std::string ownRouteClass = "waymark-route";
inline const std::string ownTowerClass = "waymark-tower";
inline const std::string ownProperty = "waymark";

} // namespace waymark
