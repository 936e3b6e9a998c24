#include "editor/formats/registry.h"

#include "core/level/fragment.h"
#include "core/level/level_json.h"
#include "core/level/names.h"
#include "core/level/presets.h"
#include "core/level/text.h"
#include "core/level/validation.h"
#include "core/motion/ways.h"
#include "editor/formats/files.h"
#include "editor/formats/json_reading.h"
#include "editor/formats/level_file.h"
#include "editor/formats/moving_ai.h"

#include <QFileInfo>

namespace waymark {
namespace {

void readOwn(Import &in) {
    in.level = withAbsoluteLinks(parseLevel(in.text), in.path);
}
std::string writeOwn(Export &out) {
    return levelFileText(out.level, out.path);
}
void readMovingAi(Import &in) {
    in.level = parseMovingAiMap(in.text);
}

QString suffixOf(const QString &path) {
    return QFileInfo(path).suffix().toLower();
}

const Format &formatToRead(const Import &in) {
    const QString suffix = suffixOf(in.path);
    const std::optional<JsonTree> json = suffix == "json" ? std::optional<JsonTree>(in.text) : std::nullopt;
    for (const Format &format : formats())
        if (format.read != nullptr &&
            (json ? !format.telltale.isEmpty() && json->root().find(format.telltale.toStdString())
                  : format.suffixes.contains(suffix)))
            return format;
    if (json)
        throw Error("", "", "this JSON is not a level, a Tiled map, an LDtk project or a Phaser path");
    return formats().front();
}

/// What any other program's level needs to be one of ours: unique names, room for its routes, and someone to walk them.
void complete(Level &level) {
    NamePool names(SharedList<Route>{});
    for (Route &route : level.routes.edit())
        route.name = names.take(route.name);
    if (level.spawns.empty())
        for (std::size_t route = 0; route < level.routes.size(); ++route)
            addCharacter(level, route);
    validate(level);
    const Level fitting = level;
    if (const Bounds bounds = boundsOf(level, everythingIn(level));
        level.size == Level{}.size && level.background.empty())
        level.size = {std::ceil(std::max(level.size.x, bounds.max.x)), std::ceil(std::max(level.size.y, bounds.max.y))};
    validate(level, fitting);
}

} // namespace

const std::vector<Format> &formats() {
    static const std::vector<Format> all{
        {"waymark", phrase("Waymark level"), {"waymark"}, readOwn, writeOwn, "waymark"},
        {"godot4", phrase("Godot 4 scene"), {"tscn", "tres"}, readGodot, writeGodot4},
        {"godot3", phrase("Godot 3 scene"), {"tscn"}, nullptr, writeGodot3},
        {"tmx", phrase("Tiled map"), {"tmx"}, readTiled, writeTmx},
        {"tmj", phrase("Tiled JSON map"), {"tmj", "json"}, readTiled, writeTmj, "tilewidth"},
        {"cocos", phrase("Cocos Creator keyframes"), {"json"}, nullptr, writeCocos},
        {"keyframes", phrase("Keyframes for any JavaScript engine"), {"json"}, nullptr, writeKeyframes},
        {"phaser", phrase("Phaser path"), {"json"}, readPhaser, writePhaser, "curves"},
        {"gamemaker", phrase("GameMaker path"), {"yy", "gmx"}, readGameMaker, writeGameMaker},
        {"wpf", phrase("WPF Storyboard"), {"xaml"}, nullptr, writeWpf},
        {"csv", phrase("CSV"), {"csv", "tsv", "txt"}, readCsv, writeCsv},
        {"ldtk", phrase("LDtk project"), {"ldtk"}, readLdtk, nullptr, "defs"},
        {"svg", phrase("SVG drawing"), {"svg"}, readSvg},
        {"map", phrase("Moving AI map"), {"map"}, readMovingAi},
    };
    return all;
}

const Format *formatToWrite(const QString &path, const QString &name) {
    for (const Format &format : formats())
        if (format.write != nullptr &&
            (name.isEmpty() ? suffixOf(path) == format.suffixes.front() && suffixOf(path) != "json"
                            : name.toLower() == format.name))
            return &format;
    return nullptr;
}

Import importFile(const QString &path, const ImportOptions &options) {
    const QByteArray bytes = readFile(path);
    Import in{path, viewOf(bytes), options};
    in.digest = digestOf(in.text);
    inFile(path, [&] {
        const Format &format = formatToRead(in);
        format.read(in);
        if (!options.level.empty() && in.levels.empty())
            throw Error("", "", "it is a single level, so there is no " + inQuotes(options.level) + " to pick");
        if (format.read != readOwn)
            complete(in.level);
        checkFitsInFile(in.level);
    });
    in.text = {};
    return in;
}

std::vector<std::string> exportFile(const Level &level, const QString &path, const Format &format,
                                    const std::string &route) {
    Export out{level, path, indexOf(level.routes, route).value_or(0)};
    if (!route.empty() && !indexOf(level.routes, route))
        throw Error(path.toStdString(), "", "the level has no route named " + inQuotes(route));
    if (format.write != writeOwn && std::ranges::any_of(level.routes, &Route::navigate)) {
        std::ranges::transform(walkedRoutes(level), out.level.routes.edit().begin(), &WalkedRoute::route);
        for (Route &walked : out.level.routes.edit())
            walked.navigate = false;
        out.notes.emplace_back(phrase("routes that find their own way are written as they run now"));
    }
    writeFile(path, inFile(path, [&] { return format.write(out); }));
    for (const QString &resource : out.companions)
        if (const QString beside = linkedPath(path, resource.toStdString()); !QFileInfo::exists(beside))
            writeFile(beside, viewOf(readFile(":/engines/" + resource)));
    return out.notes;
}

bool isForeign(const QString &path) {
    return std::ranges::any_of(std::span(formats()).subspan(1),
                               [&](const Format &format) { return format.suffixes.contains(suffixOf(path)); });
}

} // namespace waymark
