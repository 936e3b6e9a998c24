#include "editor/render/live_assets.h"

#include <QDateTime>
#include <QFileInfo>

namespace waymark {

LiveAssets::LiveAssets() {
    // A painting program writes a file in several steps.
    settle_.setSingleShot(true);
    settle_.setInterval(120);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, [this] {
        if (fingerprint() != loaded_) {
            assets_.forget();
            setLevel(level_);
        }
        watch();
    });
}

void LiveAssets::setLevel(const Level &level) {
    level_ = level;
    if (!assets_.load(level))
        return;
    loaded_ = fingerprint();
    watch();
    Q_EMIT changed();
}

void LiveAssets::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty())
        watcher_.removePaths(watched);
    for (QString path : assets_.files()) {
        if (QFileInfo::exists(path))
            watcher_.addPath(path);
        // Saving by renaming, or making a missing file, shows only in the nearest folder that exists.
        for (path = QFileInfo(path).absolutePath(); !QFileInfo::exists(path) && !QFileInfo(path).isRoot();)
            path = QFileInfo(path).absolutePath();
        watcher_.addPath(path);
    }
}

QList<qint64> LiveAssets::fingerprint() const {
    QList<qint64> marks;
    for (const QString &path : assets_.files())
        if (const QFileInfo file(path); file.exists())
            marks << file.size() << file.lastModified().toMSecsSinceEpoch();
    return marks;
}

} // namespace waymark
