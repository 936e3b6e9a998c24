#pragma once

#include "core/level/selection.h"
#include "core/motion/ways.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace waymark {

class Gesture;

/// The file that a level belongs to, and what it held when it was last read or written.
struct LevelFile {
    QString path;
    std::size_t digest = 0;

    /// What it holds now; 0 if it cannot be read.
    [[nodiscard]] std::size_t digestOnDisk() const;
    bool operator==(const LevelFile &) const = default;
};

/// The open level, what is selected in it, and its history. The level is always valid: an edit that would break it is
/// refused, so whatever is on the screen can be saved and opened again.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Level &, Selection &)>;

    [[nodiscard]] const Level &level() const { return state_.level; }
    [[nodiscard]] const Selection &selection() const { return state_.selection; }
    /// Its routes as they are walked, which differs for those that find their own way.
    [[nodiscard]] const std::vector<WalkedRoute> &walked() const { return walked_; }
    /// Empty until it has a file.
    [[nodiscard]] const QString &path() const { return file_.path; }
    [[nodiscard]] const LevelFile &file() const { return file_; }
    /// Whether it has edits that were never saved.
    [[nodiscard]] bool edited() const;
    /// Whether closing it would lose anything.
    [[nodiscard]] bool modified() const { return edited() || fileDiffers_; }
    [[nodiscard]] bool inGesture() const { return gesture_ != nullptr; }
    [[nodiscard]] const QUndoStack &history() const { return history_; }

    /// Starts afresh, with no history.
    void replace(Level level, LevelFile file = {});
    /// The same, for a level that is not what its file holds.
    void recover(Level level, LevelFile file);
    /// Takes what its file holds now, as a step that can be undone. Throws an Error if that cannot be read.
    void reload();
    /// Notes whether another program has changed or deleted its file.
    void setFileDiffers(bool differs);
    /// Throws an Error if it cannot be written, and then stays modified.
    void saveAs(const QString &path);

    void select(Selection selection);
    /// Makes one undo step, or none if nothing changes. False if it was refused.
    bool edit(const QString &name, const Change &change);
    /// Puts everything back as it was before the gesture in progress, if there is one.
    void cancelGesture();
    void undo();
    void redo();

Q_SIGNALS:
    void changed(const waymark::Level &before);
    /// Follows `changed` when it is another level altogether.
    void replaced();
    void selectionChanged();
    /// The path, the modified mark or what can be undone.
    void statusChanged();
    /// A gesture was committed or cancelled, or the level was changed in one step.
    void settled();
    void refused(const QString &why);

private:
    friend class Gesture;
    class Step;
    struct State {
        Level level;
        Selection selection;
    };

    void show(State state);
    void commitGesture();
    void markAsSaved(LevelFile file);

    State state_;
    std::vector<WalkedRoute> walked_;
    LevelFile file_;
    bool fileDiffers_ = false;
    QUndoStack history_;
    const Gesture *gesture_ = nullptr;
    QString gestureName_;
    State beforeGesture_;
};

/// An edit that is shown as it is made: begin, any number of previews, then commit or cancel. It is one undo step.
/// Any other change to the document commits it first, after which it is no longer active.
class Gesture {
public:
    explicit Gesture(Document &document) : document_(document) {}
    ~Gesture();
    Q_DISABLE_COPY_MOVE(Gesture)

    [[nodiscard]] bool active() const { return document_.gesture_ == this; }
    void begin(const QString &name);
    /// Shows `change` made to the level as it was at begin(). False if it was refused, or the gesture is over.
    bool preview(const Document::Change &change);
    void commit();
    void cancel();

private:
    Document &document_;
};

} // namespace waymark
