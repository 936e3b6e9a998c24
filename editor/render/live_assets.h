#pragma once

#include "editor/render/assets.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace waymark {

/// The assets of the open level, read again when a picture changes on disk or a missing one turns up.
class LiveAssets : public QObject {
    Q_OBJECT
public:
    LiveAssets();

    [[nodiscard]] Assets &assets() { return assets_; }
    void setLevel(const Level &level);

Q_SIGNALS:
    void changed();

private:
    void watch();
    /// The size and time of each file, as a folder also changes for files that are no concern of ours.
    [[nodiscard]] QList<qint64> fingerprint() const;

    Assets assets_;
    Level level_;
    QList<qint64> loaded_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace waymark
