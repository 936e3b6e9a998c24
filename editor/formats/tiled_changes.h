#pragma once

#include "editor/formats/exporting.h"

#include <QJsonObject>

#include <map>

namespace waymark {

/// What to change in a Tiled map so that it holds a level. All else in the map stays as it is.
struct TiledChanges {
    struct Object {
        int id = 0;
        QString name;
        QString kind;
        Vec2 position;
        QString shape; ///< "polyline", "polygon" or "point". Empty to keep an object's own.
        std::vector<Vec2> points;
        std::vector<QJsonObject> properties; ///< Each with its name, type and value.
    };

    /// The map is the one at the export's path, or else the one that the level came from, or else a new one.
    TiledChanges(Export &out, bool json);

    /// A link in the map, as it must read from the export's folder.
    [[nodiscard]] QString relinked(const QString &link) const;

    static inline const QString layerName = "Waymark";

    QByteArray map;
    QString mapPath;
    QString outPath;
    std::map<int, Object> changed; ///< The map's own objects, by id.
    std::vector<Object> added;     ///< In place of all that Waymark added before.
    std::optional<int> newLayer;   ///< Its id, if the map has no layer of ours yet.
    int nextObject = 1;
    int nextLayer = 1;
    QString savedLevel;
};

} // namespace waymark
