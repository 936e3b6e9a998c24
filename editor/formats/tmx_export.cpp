#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"
#include "editor/formats/tiled_changes.h"
#include "editor/formats/tiled_map.h"

#include <QXmlStreamReader>

#include <utility>

namespace waymark {
namespace {

void set(QXmlStreamAttributes &attributes, const QString &name, const QString &value) {
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::qualifiedName);
    if (found == attributes.end())
        attributes.append(name, value);
    else
        *found = {name, value};
}

/// Copies a map token by token, so that all which is not changed stays as it was.
class TmxEditor {
public:
    explicit TmxEditor(const TiledChanges &changes) : changes_(changes), reader_(changes.map), writer_(&bytes_) {
        reader_.setNamespaceProcessing(false);
    }

    [[nodiscard]] std::string rewrite() {
        while (!reader_.atEnd()) {
            reader_.readNext();
            if (reader_.isWhitespace() && !open_.empty() && open_.back() != "property" && open_.back() != "text")
                space_ = reader_.text().toString(); // held, as the element after it may go
            else if (reader_.isStartElement())
                start();
            else if (reader_.isEndElement())
                end();
            else if (reader_.isStartDocument())
                writer_.writeStartDocument();
            else if (!reader_.hasError())
                flushed().writeCurrentToken(reader_);
        }
        return bytes_.toStdString();
    }

private:
    QXmlStreamWriter &flushed() {
        if (!space_.isEmpty())
            writer_.writeCharacters(std::exchange(space_, {}));
        return writer_;
    }

    void put(int depth, const QString &name, const QXmlStreamAttributes &attributes) {
        writer_.writeCharacters('\n' + QString(depth, ' '));
        writer_.writeStartElement(name);
        writer_.writeAttributes(attributes);
    }

    static QXmlStreamAttributes attributesOf(std::initializer_list<std::pair<const char *, QString>> pairs) {
        QXmlStreamAttributes attributes;
        for (const auto &[name, value] : pairs)
            attributes.append(name, value);
        return attributes;
    }

    [[nodiscard]] bool replaced(const QString &name, const QXmlStreamAttributes &attributes) const {
        const std::string kind =
            (attributes.value("type").toString() + attributes.value("class").toString()).toStdString();
        return (name == "object" && (kind == ownRouteClass || kind == ownTowerClass)) ||
               (name == "property" && open_.size() == 2 && attributes.value("name") == toQt(ownProperty)) ||
               (name.startsWith("poly") && editing_ != nullptr && !editing_->shape.isEmpty());
    }

    void start() {
        const QString name = reader_.qualifiedName().toString();
        QXmlStreamAttributes attributes = reader_.attributes();
        if (replaced(name, attributes)) {
            space_.clear();
            return reader_.skipCurrentElement();
        }
        for (const char *link : {"source", "template"})
            if (attributes.hasAttribute(link))
                set(attributes, link, changes_.relinked(attributes.value(link).toString()));
        if (name == "map") {
            writer_.writeCharacters("\n");
            set(attributes, "nextlayerid", QString::number(changes_.nextLayer));
            set(attributes, "nextobjectid", QString::number(changes_.nextObject));
        }
        const bool inTileset = open_.contains("tileset");
        if (const auto change = changes_.changed.find(attributes.value("id").toInt());
            name == "object" && !inTileset && change != changes_.changed.end())
            edit(attributes, change->second);
        if (name == "objectgroup" && !inTileset && !objectsWritten_ &&
            attributes.value("name") == TiledChanges::layerName)
            inOwnLayer_ = true;
        flushed().writeStartElement(name);
        writer_.writeAttributes(attributes);
        open_ << name;
    }

    void edit(QXmlStreamAttributes &attributes, const TiledChanges::Object &object) {
        editing_ = &object;
        set(attributes, "x", toQt(num(object.position.x)));
        set(attributes, "y", toQt(num(object.position.y)));
        if (object.shape.isEmpty())
            return;
        set(attributes, "name", object.name);
        if (attributes.hasAttribute("rotation") || attributes.hasAttribute("template"))
            set(attributes, "rotation", "0");
    }

    void end() {
        const QString name = open_.takeLast();
        const auto depth = static_cast<int>(open_.size());
        if (name == "object" && editing_ != nullptr)
            putShape(depth + 1, *std::exchange(editing_, nullptr));
        if (name == "objectgroup" && std::exchange(inOwnLayer_, false))
            putObjects(depth + 1);
        if (name == "properties" && depth == 1)
            putSavedLevel();
        if (name == "map") {
            if (!levelWritten_)
                wrap(1, "properties", {}, [&] { putSavedLevel(); });
            if (changes_.newLayer)
                wrap(1, "objectgroup",
                     attributesOf({{"id", QString::number(*changes_.newLayer)}, {"name", TiledChanges::layerName}}),
                     [&] { putObjects(2); });
        }
        flushed().writeEndElement();
    }

    template <class Inside>
    void wrap(int depth, const QString &name, const QXmlStreamAttributes &attributes, Inside inside) {
        put(depth, name, attributes);
        inside();
        writer_.writeCharacters('\n' + QString(depth, ' '));
        writer_.writeEndElement();
    }

    void putLeaf(int depth, const QString &name, const QXmlStreamAttributes &attributes) {
        put(depth, name, attributes);
        writer_.writeEndElement();
    }

    void putSavedLevel() {
        putLeaf(2, "property", attributesOf({{"name", toQt(ownProperty)}, {"value", changes_.savedLevel}}));
        levelWritten_ = true;
    }

    void putShape(int depth, const TiledChanges::Object &object) {
        std::string points;
        for (const Vec2 point : object.points)
            addTo(points, " ", num(point.x) + ',' + num(point.y));
        if (!object.shape.isEmpty())
            putLeaf(depth, object.shape,
                    points.empty() ? QXmlStreamAttributes() : attributesOf({{"points", toQt(points)}}));
    }

    void putObjects(int depth) {
        objectsWritten_ = true;
        for (const TiledChanges::Object &object : changes_.added) {
            const auto putProperties = [&] {
                for (const QJsonObject &property : object.properties)
                    putLeaf(depth + 2, "property",
                            attributesOf({{"name", property["name"].toString()},
                                          {"type", property["type"].toString()},
                                          {"value", property["value"].toVariant().toString()}}));
            };
            wrap(depth, "object",
                 attributesOf({{"id", QString::number(object.id)},
                               {"name", object.name},
                               {"type", object.kind},
                               {"x", toQt(num(object.position.x))},
                               {"y", toQt(num(object.position.y))}}),
                 [&] {
                     if (!object.properties.empty())
                         wrap(depth + 1, "properties", {}, putProperties);
                     putShape(depth + 1, object);
                 });
        }
    }

    const TiledChanges &changes_;
    QByteArray bytes_;
    QXmlStreamReader reader_;
    QXmlStreamWriter writer_;
    QStringList open_;
    QString space_;
    const TiledChanges::Object *editing_ = nullptr;
    bool inOwnLayer_ = false;
    bool objectsWritten_ = false;
    bool levelWritten_ = false;
};

} // namespace

std::string writeTmx(Export &out) {
    return TmxEditor(TiledChanges(out, false)).rewrite();
}

} // namespace waymark
