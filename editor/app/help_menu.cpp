#include "editor/app/menus.h"
#include "editor/panels/manual.h"
#include <QDialog>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace waymark {

namespace {

void showInDialog(MainWindow &window, const QString &title, QWidget *content, QSize size) {
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size.boundedTo(window.size() * 0.92));
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(content);
    dialog->show();
}

/// Read off the menus, so that it cannot go out of date.
QWidget *shortcutList(const QMenuBar &menus) {
    auto *list = new QTreeWidget;
    list->setObjectName("shortcuts");
    list->setAccessibleName(tr("Shortcuts"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    const auto addGroup = [&](const QString &title, const QList<QStringList> &rows) {
        auto *group = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList &row : rows)
            new QTreeWidgetItem(group, row);
    };
    addGroup(tr("Canvas"), {{tr("Zoom"), tr("Wheel or pinch")},
                            {tr("Pan"), tr("Middle-drag, or Space and drag")},
                            {tr("Move by a pixel, by a cell"), tr("Arrows, Shift+arrows")},
                            {tr("Finish a route"), tr("Enter, or right-click")},
                            {tr("Insert Point"), tr("Double-click a leg")},
                            {tr("Keep to the eight directions"), tr("Hold Shift")},
                            {tr("Invert snapping"), tr("Hold Ctrl")},
                            {tr("Move one handle alone"), tr("Hold Alt")}});
    for (const QAction *menu : menus.actions()) {
        QList<QStringList> rows;
        for (const QAction *action : menu->menu()->actions())
            if (!action->shortcut().isEmpty())
                rows << QStringList{action->iconText(),
                                    QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)};
        addGroup(ActionSpec{.text = menu->text()}.plainText(), rows);
    }
    list->expandAll();
    return list;
}

} // namespace

void addHelpMenu(MainWindow &window) {
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&Help"));
    actions.add(menu, {"manual", tr("&Manual"), {"F1"}},
                [&] { showInDialog(window, tr("Waymark Manual"), new Manual, {980, 720}); });
    actions.add(menu, {"shortcuts", tr("&Shortcuts"), {"Shift+F1"}},
                [&] { showInDialog(window, tr("Shortcuts"), shortcutList(*window.menuBar()), {540, 720}); });
    actions.add(menu, {"about", tr("&About Waymark")}, [&] {
        QMessageBox::about(&window, tr("About Waymark"),
                           tr("Waymark %1\nDesign and preview movement for 2D games.").arg(WAYMARK_VERSION));
    });
}

} // namespace waymark
