#pragma once

#include "editor/app/actions.h"
#include "editor/app/editor.h"
#include "editor/canvas/canvas.h"

#include <QMainWindow>

namespace waymark {

class BottomPanel;
class FileMenu;
class MessageBar;

/// Lays out the canvas and the panels round one Editor. It is wiring only: each menu has a file of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void showFitting();
    /// Opens a level, or a sample if `path` is empty, and plays it.
    void start(const QString &path);
    /// A new window with an empty level, which deletes itself when it is closed.
    static MainWindow &openAnother();

    [[nodiscard]] Editor &editor() { return editor_; }
    [[nodiscard]] Document &document() { return editor_.document; }
    [[nodiscard]] Canvas &canvas() const { return *canvas_; }
    [[nodiscard]] Actions &commands() { return actions_; }
    [[nodiscard]] MessageBar &messages() const { return *messages_; }
    /// A path with no ending, beside the level or the map that it came from, for files made from it.
    [[nodiscard]] QString suggestedStem() const;
    /// Brings one of the panels under the canvas to the front.
    void showPanel(QWidget *panel);

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void layOut();
    [[nodiscard]] QWidget *makeSidePanel();
    void addStatusBar();
    void showTitle();
    void showPlaytest();
    void showAssets();

    Editor editor_;
    Actions actions_;
    Canvas *canvas_;
    MessageBar *messages_;
    FileMenu *files_;
    BottomPanel *bottom_ = nullptr;
    QString assetFaults_;
};

} // namespace waymark
