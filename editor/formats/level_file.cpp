#include "editor/formats/level_file.h"

#include "core/level/error.h"
#include "core/level/level_json.h"
#include "core/level/limits.h"
#include "editor/formats/files.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"

#include <QDir>
#include <QFileInfo>

namespace waymark {
namespace {

template <class Rewrite>
void rewriteLinks(Level &level, Rewrite rewrite) {
    for (std::string *link : {&level.background, &level.map, &level.exportTo})
        if (!link->empty())
            *link = rewrite(toQt(*link)).toStdString();
    for (std::size_t i = 0; i < level.unitTypes.size(); ++i) {
        if (!linksToFile(level.unitTypes[i].sprite))
            continue;
        std::string &sprite = level.unitTypes.edit(i).sprite;
        sprite = rewrite(toQt(sprite)).toStdString();
        if (!linksToFile(sprite))
            sprite.insert(0, "./");
    }
}

} // namespace

bool linksToFile(const std::string &sprite) {
    return !sprite.empty() && std::ranges::find(builtInSprites, sprite) == builtInSprites.end();
}

Level withAbsoluteLinks(Level level, const QString &path) {
    rewriteLinks(level, [&](const QString &link) { return linkedPath(path, link.toStdString()); });
    return level;
}

std::string levelFileText(Level level, const QString &path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    rewriteLinks(level, [&](const QString &link) { return folder.relativeFilePath(link); });
    std::string json = levelJson(level);
    if (json.size() > limits::fileBytes)
        throw Error(path.toStdString(), "", "the level would be larger than the limit of 256 MB");
    return json;
}

std::size_t saveLevel(const Level &level, const QString &path) {
    if (isForeign(path))
        throw Error(path.toStdString(), "",
                    "that ending belongs to another format; end the name in .waymark, or use Export");
    const std::string text = levelFileText(level, path);
    writeFile(path, text);
    return digestOf(text);
}

} // namespace waymark
