#pragma once

#include "editor/app/safekeeping.h"
#include "editor/formats/importing.h"

class QMenu;

namespace waymark {

/// New, open and import, and the rest of the File menu.
class FileMenu : public QObject {
    Q_OBJECT
public:
    explicit FileMenu(MainWindow &window);

    /// If the file cannot be read, the open level stays as it is.
    void open(const QString &path);
    void openSample(const QString &name);
    /// Opens a level, or makes a picture the background.
    void takeDropped(const QString &path);
    [[nodiscard]] Safekeeping &safekeeping() { return safekeeping_; }

private:
    void addSamples(QMenu *menu);
    void fillRecent(QMenu *menu);
    [[nodiscard]] QString folder() const;
    void import(const QString &path);
    void showNotes(const QString &path, std::vector<std::string> notes);
    bool replace(Level level, LevelFile file = {});
    void setBackground(const QString &path);

    MainWindow &window_;
    Document &document_;
    Safekeeping safekeeping_;
};

} // namespace waymark
