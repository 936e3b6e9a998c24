#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace waymark {

/// Tells when any of some files has been written, replaced, deleted or made, once that has settled.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> changed);

    /// In place of those watched before. They count as unchanged as they are now.
    void watch(QStringList paths);

private:
    [[nodiscard]] QList<qint64> fingerprint() const;

    QStringList paths_;
    QList<qint64> known_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace waymark
