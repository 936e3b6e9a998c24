#include "editor/app/menus.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>

namespace waymark {
namespace {

void showManual(MainWindow &window) {
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Waymark Manual"));
    dialog->resize(820, 640);
    auto *pages = new QTextBrowser;
    pages->document()->setDocumentMargin(16);
    pages->setSource(QUrl("qrc:/docs/editor.md"));
    (new QVBoxLayout(dialog))->addWidget(pages);
    dialog->show();
}

} // namespace

void addHelpMenu(MainWindow &window) {
    QMenu *menu = window.menuBar()->addMenu(tr("&Help"));
    window.commands().add(menu, {"manual", tr("&Manual and Shortcuts"), {QKeySequence(Qt::Key_F1)}},
                          [&] { showManual(window); });
    window.commands().add(menu, {"about", tr("&About Waymark")}, [&] {
        QMessageBox::about(&window, tr("About Waymark"),
                           tr("Waymark %1\nDesign and preview movement for 2D games.").arg(WAYMARK_VERSION));
    });
}

} // namespace waymark
