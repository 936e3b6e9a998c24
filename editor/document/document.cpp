#include "editor/document/document.h"

#include "core/level/error.h"
#include "core/level/level_json.h"
#include "core/level/validation.h"
#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"

#include <QFileInfo>

#include "core/level/difference.h"
#include <utility>

namespace waymark {

class Document::Step : public QUndoCommand {
public:
    Step(Document &document, const QString &name, State before)
        : QUndoCommand(name), document_(document), difference_(std::move(before.level), document.level()),
          before_(std::move(before.selection)), after_(document.selection()) {}

    void undo() override {
        undone_ = true;
        document_.show({difference_.undone(document_.level()), before_});
    }
    void redo() override {
        if (undone_) // the stack also calls this as the step is pushed
            document_.show({difference_.redone(document_.level()), after_});
    }

private:
    Document &document_;
    Difference difference_;
    Selection before_;
    Selection after_;
    bool undone_ = false;
};

std::size_t LevelFile::digestOnDisk() const {
    try {
        return digestOf(viewOf(readLinkedFile(path)));
    } catch (const Error &) {
        return 0;
    }
}

bool Document::edited() const {
    return !history_.isClean() || (inGesture() && level() != beforeGesture_.level);
}

void Document::replace(Level level, LevelFile file) {
    gesture_ = nullptr;
    file_ = std::move(file);
    fileDiffers_ = false;
    history_.clear();
    show({std::move(level), {}});
    Q_EMIT replaced();
    Q_EMIT settled();
    Q_EMIT statusChanged();
}

void Document::recover(Level level, LevelFile file) {
    replace(std::move(level), std::move(file));
    history_.resetClean();
    Q_EMIT statusChanged();
}

void Document::reload() {
    const Import read = importFile(path());
    edit(tr("Reload", "a file"), [&](Level &level, Selection &selection) {
        level = read.level;
        selection = {};
    });
    markAsSaved({path(), read.digest});
}

void Document::setFileDiffers(bool differs) {
    fileDiffers_ = differs;
    Q_EMIT statusChanged();
}

void Document::saveAs(const QString &path) {
    commitGesture();
    markAsSaved({QFileInfo(path).absoluteFilePath(), saveLevel(level(), path)});
}

void Document::markAsSaved(LevelFile file) {
    file_ = std::move(file);
    history_.setClean();
    setFileDiffers(false);
}

void Document::select(Selection selection) {
    commitGesture();
    // A run may have a stand-in character that the level has not.
    std::erase_if(selection.spawns, [&](std::size_t spawn) { return spawn >= level().spawns.size(); });
    std::erase_if(selection.routes, [&](std::size_t route) { return route >= level().routes.size(); });
    show({level(), std::move(selection)});
}

bool Document::edit(const QString &name, const Change &change) {
    Gesture gesture(*this);
    gesture.begin(name);
    const bool made = gesture.preview(change);
    gesture.commit();
    return made;
}

void Document::cancelGesture() {
    if (inGesture())
        show(beforeGesture_);
    commitGesture();
}

void Document::undo() {
    commitGesture();
    history_.undo();
    Q_EMIT settled();
    Q_EMIT statusChanged();
}

void Document::redo() {
    commitGesture();
    history_.redo();
    Q_EMIT settled();
    Q_EMIT statusChanged();
}

void Document::show(State state) {
    const State before = std::exchange(state_, std::move(state));
    if (before.level != level()) {
        walked_ = walkedRoutes(level());
        Q_EMIT changed(before.level);
    }
    if (before.selection != selection())
        Q_EMIT selectionChanged();
}

void Document::commitGesture() {
    if (std::exchange(gesture_, nullptr) == nullptr)
        return;
    try {
        if (level() != beforeGesture_.level) {
            checkFitsInFile(level(), beforeGesture_.level);
            history_.push(new Step(*this, gestureName_, std::move(beforeGesture_)));
        }
    } catch (const Error &fault) {
        show(beforeGesture_);
        Q_EMIT refused(tr("The level could not be saved with that: %1").arg(toQt(fault.cause())));
    }
    Q_EMIT settled();
    Q_EMIT statusChanged();
}

Gesture::~Gesture() {
    if (active())
        document_.gesture_ = nullptr;
}

void Gesture::begin(const QString &name) {
    document_.commitGesture();
    document_.gesture_ = this;
    document_.gestureName_ = name;
    document_.beforeGesture_ = document_.state_;
}

bool Gesture::preview(const Document::Change &change) {
    if (!active())
        return false;
    Document::State state = document_.beforeGesture_;
    try {
        change(state.level, state.selection);
        validate(state.level, document_.beforeGesture_.level);
    } catch (const Error &fault) {
        Q_EMIT document_.refused(toQt(fault.what()));
        return false;
    }
    document_.show(std::move(state));
    Q_EMIT document_.statusChanged();
    return true;
}

void Gesture::commit() {
    if (active())
        document_.commitGesture();
}

void Gesture::cancel() {
    if (active())
        document_.cancelGesture();
}

} // namespace waymark
