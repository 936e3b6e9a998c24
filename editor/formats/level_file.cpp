#include "editor/formats/level_file.h"

#include "core/level/error.h"
#include "core/level/level_json.h"
#include "core/level/limits.h"
#include "editor/formats/files.h"
#include "editor/formats/moving_ai.h"
#include "editor/formats/qt_values.h"

#include <QDir>
#include <QFileInfo>

namespace waymark {
namespace {

template <class Rewrite>
void rewriteLinks(Level &level, Rewrite rewrite) {
    if (!level.background.empty())
        level.background = rewrite(toQt(level.background)).toStdString();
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

bool isForeign(const QString &path) {
    return path.endsWith(".map", Qt::CaseInsensitive);
}

Level loadLevel(const QString &path) {
    const QByteArray bytes = readFile(path);
    Level level =
        inFile(path, [&] { return isForeign(path) ? parseMovingAiMap(viewOf(bytes)) : parseLevel(viewOf(bytes)); });
    const QDir folder = QFileInfo(path).absoluteDir();
    rewriteLinks(level,
                 [&](QString link) { return QDir::cleanPath(folder.absoluteFilePath(link.replace('\\', '/'))); });
    return level;
}

void saveLevel(Level level, const QString &path) {
    if (isForeign(path))
        throw Error(path.toStdString(), "", "that ending belongs to another format; end the name in .waymark");
    const QDir folder = QFileInfo(path).absoluteDir();
    rewriteLinks(level, [&](const QString &link) { return folder.relativeFilePath(link); });
    const std::string json = levelJson(level);
    if (json.size() > limits::fileBytes)
        throw Error(path.toStdString(), "", "the level would be larger than the limit of 256 MB");
    writeFile(path, json);
}

} // namespace waymark
