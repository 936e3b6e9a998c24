#include "editor/formats/file_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace waymark {

FileWatch::FileWatch(std::function<void()> changed) {
    // Other programs write a file in several steps.
    settle_.setSingleShot(true);
    settle_.setInterval(120);
    const auto wait = [this] {
        if (!settle_.isActive())
            settle_.start();
    };
    QObject::connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, wait);
    settle_.callOnTimeout([this, changed = std::move(changed)] {
        const QList<qint64> before = known_;
        watch(paths_);
        if (known_ != before)
            changed();
    });
}

void FileWatch::watch(QStringList paths) {
    paths_ = std::move(paths);
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty())
        watcher_.removePaths(watched);
    for (QString path : paths_) {
        if (QFileInfo::exists(path))
            watcher_.addPath(path);
        // Saving by renaming, or making a missing file, shows only in the nearest folder that exists.
        for (path = QFileInfo(path).absolutePath(); !QFileInfo::exists(path) && !QFileInfo(path).isRoot();)
            path = QFileInfo(path).absolutePath();
        watcher_.addPath(path);
    }
    known_ = fingerprint();
}

/// The size and time of each file, as a folder also changes for files that are no concern of ours.
QList<qint64> FileWatch::fingerprint() const {
    QList<qint64> marks;
    for (const QString &path : paths_)
        if (const QFileInfo file(path); file.exists())
            marks << file.size() << file.metadataChangeTime().toMSecsSinceEpoch();
    return marks;
}

} // namespace waymark
