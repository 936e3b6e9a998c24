#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace waymark {

/// The files that hold one window's unsaved level. The lock tells other editors that the window is still there.
class Draft {
public:
    /// With a name of its own, and nothing on disk yet.
    Draft();
    /// Those left by editors that have gone, newest first, and now locked by this one.
    [[nodiscard]] static std::vector<std::shared_ptr<Draft>> abandoned();

    /// It is an ordinary level file.
    [[nodiscard]] QString levelPath() const { return stem_ + ".waymark"; }
    [[nodiscard]] LevelFile origin() const;
    [[nodiscard]] QDateTime written() const;

    /// Throws an Error if it cannot be written.
    void write(const Level &level, const LevelFile &origin);
    void remove();

private:
    explicit Draft(const QString &stem);

    QString stem_;
    QLockFile lock_;
};

/// Keeps a document's unsaved work in a draft, within a second of each edit and off the window's thread.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document &document);

    /// Makes an abandoned draft the document, and goes on writing to it. Throws an Error if it cannot be read.
    void resume(const std::shared_ptr<Draft> &draft);
    /// For work that the designer has chosen to discard. Nothing else removes the draft of a modified level.
    void discard();

Q_SIGNALS:
    void failed(const QString &why);

private:
    void keep();

    Document &document_;
    std::shared_ptr<Draft> draft_ = std::make_shared<Draft>();
    std::optional<std::pair<Level, LevelFile>> kept_;
    bool failing_ = false; ///< Belongs to the worker, so that one fault is told once.
    QTimer soon_;
    QThreadPool worker_; ///< Last, so that it finishes before the rest goes.
};

} // namespace waymark
