#include "editor/formats/tiled_file.h"

#include "core/level/limits.h"
#include "core/level/tally.h"
#include "editor/formats/json_reading.h"

#include <QtEndian>

#include <map>
#include <zlib.h>
#include <zstd.h>

namespace waymark {
namespace {

using Kind = JsonTree::Kind;

std::string scalarOf(JsonNode node) {
    if (node.kind() == Kind::Flag)
        return node.flag() ? "1" : "0";
    return node.kind() == Kind::Text ? std::string(node.text()) : node.json();
}

Element elementOf(JsonNode object, const std::string &name);

Element propertiesOf(JsonNode list) {
    Element properties{"properties"};
    for (const JsonNode item : list) // before Tiled 1.2 they were keyed by name
        properties.children.push_back(
            list.kind() == Kind::List
                ? elementOf(item, "property")
                : Element{"property", {{"name", std::string(item.key())}, {"value", scalarOf(item)}}});
    return properties;
}

std::string pointsOf(JsonNode list) {
    std::string points;
    for (const JsonNode point : list)
        points += required(point, "x").json() + ',' + required(point, "y").json() + ' ';
    return points;
}

void addMember(Element &element, JsonNode object, JsonNode member) {
    static const std::map<std::string_view, std::string> itemNames{
        {"layers", ""}, {"objects", "object"}, {"tilesets", "tileset"}, {"tiles", "tile"}, {"chunks", "chunk"}};
    const std::string key(member.key());
    if (const auto items = itemNames.find(key); items != itemNames.end()) {
        for (const JsonNode item : member) {
            const std::string type = textIn(item, "type");
            element.children.push_back(
                elementOf(item, key != "layers" ? items->second : (type == "tilelayer" ? "layer" : type)));
            if (member.kind() == Kind::Object)
                element.children.back().attributes.emplace_back("id", item.key());
        }
    } else if (key == "properties") {
        element.children.push_back(propertiesOf(member));
    } else if (key == "polyline" || key == "polygon") {
        element.children.push_back({key, {{"points", pointsOf(member)}}, {}, {}, element.where});
    } else if (key == "image") {
        element.children.push_back(
            {key, {{"source", scalarOf(member)}, {"trans", textIn(object, "transparentcolor")}}});
    } else if (key == "data") {
        element.text = member.kind() == Kind::Text ? member.text() : "";
        for (const JsonNode tile : member)
            element.text += tile.json() + ',';
    } else if (member.kind() == Kind::Object && key != "value") {
        element.children.push_back(elementOf(member, key));
    } else if (key == "point" || key == "ellipse" || key == "capsule") {
        if (member.flag())
            element.children.push_back({key});
    } else {
        element.attributes.emplace_back(key, scalarOf(member));
    }
}

Element elementOf(JsonNode object, const std::string &name) {
    // Counting lines for every object would take time with the square of the file's length.
    Element element{.name = name, .where = name + (present(object, "id") ? ' ' + required(object, "id").json() : "")};
    for (const JsonNode member : object)
        addMember(element, object, member);
    return element;
}

/// Tile numbers and points become text, but any other value takes as much memory as it does in XML.
void countMarkup(JsonNode node, Tally &markup) {
    markup.add(1, [&] { return node.place(); });
    if (node.key() != "data" && node.key() != "polyline" && node.key() != "polygon")
        for (const JsonNode child : node)
            countMarkup(child, markup);
}

/// Never more than `size` bytes, however far the data would expand.
QByteArray expanded(QByteArray packed, const std::string &compression, std::size_t size, const Element &data) {
    if (compression.empty())
        return packed;
    QByteArray bytes(static_cast<qsizetype>(size), 0);
    bool whole = false;
    if (compression == "zstd") {
        whole = ZSTD_decompress(bytes.data(), size, packed.constData(), packed.size()) == size;
    } else if (compression == "zlib" || compression == "gzip") {
        constexpr int eitherHeader = 47;
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef *>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
        stream.avail_out = static_cast<uInt>(size);
        whole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                stream.avail_out == 0;
        inflateEnd(&stream);
    } else {
        data.refuse("unknown compression " + inQuotes(compression));
    }
    return whole ? bytes : QByteArray();
}

} // namespace

bool looksLikeJson(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), text.size())).starts_with('{');
}

Element parseTiledFile(std::string_view text) {
    if (!looksLikeJson(text))
        return parseXml(text);
    const JsonTree tree(text);
    Tally markup(limits::markup, "objects and keys");
    countMarkup(tree.root(), markup);
    return elementOf(tree.root(), present(tree.root(), "layers") ? "map" : "file");
}

std::vector<std::uint32_t> decodeTiles(const Element &data, const Element &settings, std::size_t count) {
    std::vector<std::uint32_t> tiles;
    const auto add = [&](double number) {
        tiles.push_back(static_cast<std::uint32_t>(std::clamp(number, 0.0, 4294967295.0)));
    };
    if (settings["encoding"] == "base64") {
        const QByteArray bytes = expanded(QByteArray::fromBase64(QByteArray::fromStdString(data.text)),
                                          settings["compression"], 4 * count, data);
        tiles.resize(bytes.size() / 4);
        for (std::size_t i = 0; i < tiles.size(); ++i)
            tiles[i] = qFromLittleEndian<std::uint32_t>(bytes.constData() + 4 * i);
    } else {
        std::ranges::for_each(numbersIn(data.text, data), add);
        for (const Element &tile : data.children)
            if (tile.name == "tile")
                add(tile.number("gid"));
    }
    if (tiles.size() != count)
        data.refuse("the tile data is damaged, or is not that of the layer's " + std::to_string(count) + " cells");
    return tiles;
}

} // namespace waymark
