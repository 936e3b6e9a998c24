#include "core/level/level_json.h"
#include "core/motion/ways.h"
#include "editor/formats/files.h"
#include "editor/formats/moving_ai.h"
#include "editor/formats/registry.h"
#include "editor/render/assets.h"

#include <QFile>
#include <QTemporaryDir>

// A libFuzzer target for every reader. WAYMARK_FUZZ names the ending of the files to try.

using namespace waymark;

namespace {

/// Whatever can be opened must save, open again equal, and have its pictures read.
void tryLevel(const QString &path) {
    const Level level = loadLevel(path);
    try {
        if (parseLevel(levelJson(level)) != level)
            qFatal("it is not the same after saving");
    } catch (const Error &fault) {
        qFatal("it cannot be opened after saving: %s", fault.what());
    }
    constexpr double largestPainted = 2000;
    if (length(level.size) < largestPainted)
        Assets().load(level);
}

void tryFile(const QString &path, std::string_view text) {
    QStringList filesRead;
    if (path.endsWith(".scen"))
        std::ignore = parseScenario(text, wallsOf({}).walls());
    else if (path.endsWith(".aseprite.json"))
        std::ignore = SpriteSheet(path, {}, filesRead).poseOf(Direction::West, Action::Run, 10, 1);
    else
        tryLevel(path);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer dictates the name
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size) {
    static const QTemporaryDir folder;
    static const QString path = [] {
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
            if (type == QtFatalMsg)
                std::fputs(qPrintable(text + '\n'), stderr);
        });
        QImage tiles(64, 16, QImage::Format_RGB32);
        tiles.fill(Qt::gray);
        tiles.save(folder.filePath("tiles.png"));
        return folder.filePath("input." + qEnvironmentVariable("WAYMARK_FUZZ"));
    }();
    // Not by writeFile, which waits for the disk.
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(data, static_cast<qint64>(size)) < 0)
        qFatal("the input cannot be written");
    try {
        tryFile(path, {data, size});
    } catch (const Error &) {
        return 0; // a refusal is a right answer
    }
    return 0;
}
