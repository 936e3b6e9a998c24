#pragma once

#include "editor/formats/importing.h"

#include <QObject>

class QMenu;

#include <functional>

namespace waymark {

class Document;
class MainWindow;

/// New, open, import and save, and the prompts that keep work from being lost.
class FileMenu : public QObject {
    Q_OBJECT
public:
    explicit FileMenu(MainWindow &window);

    /// If the file cannot be read, the open level stays as it is.
    void open(const QString &path);
    void openSample(const QString &name);
    /// Opens a level, or makes a picture the background.
    void takeDropped(const QString &path);
    /// Asks about unsaved changes, if there are any. False if the level has to stay.
    [[nodiscard]] bool mayDiscard();

private:
    void addSamples(QMenu *menu);
    void fillRecent(QMenu *menu);
    [[nodiscard]] QString folder() const;
    void import(const QString &path);
    void showNotes(const Import &found);
    bool replace(Level level, const QString &path);
    bool save();
    bool saveAs();
    bool saveTo(const QString &path);
    void setBackground(const QString &path);
    /// False if `work` threw an Error, which is then on show.
    bool attempt(const std::function<void()> &work);

    MainWindow &window_;
    Document &document_;
};

} // namespace waymark
