#pragma once

#include "editor/document/recovery.h"
#include "editor/formats/file_watch.h"

namespace waymark {

class MainWindow;

/// Saving, and all else that keeps a window's work from being lost: to a close, a crash or another program.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    explicit Safekeeping(MainWindow &window);

    // These are false if the level was not saved.
    bool save();
    bool saveAs();
    /// Asks about unsaved changes, if there are any. False if the level has to stay.
    [[nodiscard]] bool mayDiscard();
    void reload();
    /// Asks about each level that an editor left unsaved when it crashed.
    void offerRecovery();

Q_SIGNALS:
    void saved(const QString &path);

private:
    bool saveTo(const QString &path);
    void noteChangeOnDisk();
    void offer(const std::shared_ptr<Draft> &draft);

    MainWindow &window_;
    Document &document_;
    LevelFile watched_;
    FileWatch watch_;
    QString warning_;
};

} // namespace waymark
