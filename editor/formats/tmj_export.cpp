#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"
#include "editor/formats/tiled_changes.h"
#include "editor/formats/tiled_map.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <utility>

namespace waymark {
namespace {

void place(QJsonObject &json, const TiledChanges::Object &object) {
    json["x"] = tidied(object.position).x;
    json["y"] = tidied(object.position).y;
    if (object.shape.isEmpty())
        return;
    QJsonArray points;
    for (const Vec2 point : object.points)
        points << QJsonObject{{"x", tidied(point).x}, {"y", tidied(point).y}};
    json.remove("polyline");
    json.remove("polygon");
    json[object.shape] = points.empty() ? QJsonValue(true) : points;
    json["name"] = object.name;
    json["rotation"] = 0;
}

QJsonArray withAdded(QJsonArray objects, const TiledChanges &changes) {
    for (const TiledChanges::Object &object : changes.added) {
        QJsonObject json{{"id", object.id}, {"type", object.kind}, {"width", 0}, {"height", 0}, {"visible", true}};
        QJsonArray properties;
        std::ranges::for_each(object.properties, [&](const QJsonObject &property) { properties << property; });
        if (!properties.empty())
            json["properties"] = properties;
        place(json, object);
        objects << json;
    }
    return objects;
}

/// Rewrites an object and all inside it. `layerFilled` turns true once the added objects have a home.
QJsonObject rewritten(QJsonObject json, const TiledChanges &changes, bool &layerFilled) {
    for (const char *link : {"source", "template", "image"})
        if (json.value(link).isString())
            json[link] = changes.relinked(json.value(link).toString());
    for (const QString list : {"layers", "tilesets", "tiles", "objects"}) {
        if (!json.value(list).isArray())
            continue;
        QJsonArray items;
        for (const auto &value : json.value(list).toArray()) {
            QJsonObject item = rewritten(value.toObject(), changes, layerFilled);
            const std::string kind = (item.value("type").toString() + item.value("class").toString()).toStdString();
            if (const auto change = changes.changed.find(item.value("id").toInt());
                list == "objects" && change != changes.changed.end())
                place(item, change->second);
            if (kind != ownRouteClass && kind != ownTowerClass)
                items << item;
        }
        const bool own =
            list == "objects" && json.value("name") == TiledChanges::layerName && !std::exchange(layerFilled, true);
        json[list] = own ? withAdded(items, changes) : items;
    }
    return json;
}

} // namespace

std::string writeTmj(Export &out) {
    const TiledChanges changes(out, true);
    QJsonObject map = QJsonDocument::fromJson(changes.map).object();
    if (changes.newLayer) {
        QJsonArray layers = map.value("layers").toArray();
        layers << QJsonObject{{"id", *changes.newLayer},
                              {"name", TiledChanges::layerName},
                              {"type", "objectgroup"},
                              {"objects", QJsonArray()},
                              {"opacity", 1},
                              {"visible", true},
                              {"x", 0},
                              {"y", 0}};
        map["layers"] = layers;
    }
    bool layerFilled = false;
    map = rewritten(map, changes, layerFilled);
    map["nextlayerid"] = changes.nextLayer;
    map["nextobjectid"] = changes.nextObject;

    if (QJsonObject byName = map.value("properties").toObject(); !byName.empty()) { // as before Tiled 1.2
        byName[toQt(ownProperty)] = changes.savedLevel;
        map["properties"] = byName;
    } else {
        QJsonArray properties;
        for (const auto &property : map.value("properties").toArray())
            if (property.toObject().value("name") != toQt(ownProperty))
                properties << property;
        map["properties"] =
            properties << QJsonObject{{"name", toQt(ownProperty)}, {"type", "string"}, {"value", changes.savedLevel}};
    }
    return QJsonDocument(map).toJson().toStdString();
}

} // namespace waymark
