#include "core/level/edits.h"
#include "core/level/error.h"
#include "core/level/fragment.h"
#include "core/level/level_json.h"
#include "editor/app/menus.h"

#include <QClipboard>
#include <QGuiApplication>

#include <utility>

namespace waymark {
namespace {

/// The clipboard holds a small level as text, so it also works between programs and in a chat.
void copy(const Document &document) {
    QGuiApplication::clipboard()->setText(toQt(levelJson(fragmentOf(document.level(), document.selection()))));
}

void paste(MainWindow &window) {
    Level fragment;
    try {
        fragment = parseLevel(QGuiApplication::clipboard()->text().toStdString());
    } catch (const Error &) {
        Q_EMIT window.document().refused(tr("The clipboard holds nothing that was copied from Waymark"));
        return;
    }
    const Canvas &canvas = window.canvas();
    const Bounds bounds = boundsOf(fragment, everythingIn(fragment));
    const Vec2 place = canvas.pointer().value_or(Pointer{canvas.visibleArea().centre()}).at;
    const Vec2 shift = bounds.empty() ? Vec2{} : roundedForZoom(place - bounds.centre(), 1);
    window.document().edit(tr("Paste"),
                           [&](Level &level, Selection &selection) { selection = merge(level, fragment, shift); });
}

void removeSelection(Document &document, const QString &name) {
    document.edit(name, [](Level &level, Selection &selection) { remove(level, std::exchange(selection, {})); });
}

void duplicate(Level &level, Selection &selection) {
    if (selection != Selection{.spawns = selection.spawns}) {
        selection = merge(level, fragmentOf(level, selection), {level.grid.cell, level.grid.cell});
        return;
    }
    // A spawn by itself is sent again, after its last unit.
    for (const std::size_t index : std::exchange(selection.spawns, {})) {
        Spawn again = level.spawns[index];
        again.start += again.count * again.interval;
        selection.spawns.insert(level.spawns.size());
        level.spawns.edit().push_back(std::move(again));
    }
}

void addHistoryActions(MainWindow &window, QMenu *menu) {
    Document &document = window.document();
    // In mid-gesture, undo goes back within the gesture.
    const auto undo = [&] {
        if (!window.canvas().tool().takeBack())
            document.undo();
        window.canvas().refreshTool();
    };
    QAction *undoAction = window.commands().add(menu, {"undo", tr("&Undo"), {"Ctrl+Z"}, "undo"}, undo,
                                                [&] { return document.history().canUndo() || document.inGesture(); });
    QAction *redoAction = window.commands().add(
        menu, {"redo", tr("&Redo"), {"Ctrl+Shift+Z", "Ctrl+Y"}, "redo"}, [&] { document.redo(); },
        [&] { return document.history().canRedo(); });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&document, undoAction, redoAction] {
        undoAction->setText(tr("&Undo %1").arg(document.history().undoText()));
        redoAction->setText(tr("&Redo %1").arg(document.history().redoText()));
    });
}

} // namespace

void addEditMenu(MainWindow &window) {
    Document &document = window.document();
    Actions &actions = window.commands();
    const auto anySelected = [&] { return !document.selection().empty(); };
    QMenu *menu = window.menuBar()->addMenu(tr("&Edit"));
    addHistoryActions(window, menu);
    menu->addSeparator();
    actions.add(
        menu, {"cut", tr("Cu&t"), {"Ctrl+X"}},
        [&] {
            copy(document);
            removeSelection(document, tr("Cut"));
        },
        anySelected);
    actions.add(menu, {"copy", tr("&Copy"), {"Ctrl+C"}}, [&] { copy(document); }, anySelected);
    actions.add(menu, {"paste", tr("&Paste"), {"Ctrl+V"}}, [&] { paste(window); });
    actions.add(
        menu, {"duplicate", tr("Dupl&icate"), {"Ctrl+D"}}, [&] { document.edit(tr("Duplicate"), duplicate); },
        anySelected);
    actions.add(
        menu, {"delete", tr("&Delete"), {"Del", "Backspace"}},
        [&] {
            if (!window.canvas().tool().takeBack())
                removeSelection(document, tr("Delete"));
            window.canvas().refreshTool();
        },
        anySelected);
    menu->addSeparator();
    actions.add(menu, {"selectAll", tr("Select &All"), {"Ctrl+A"}},
                [&] { document.select(selectionIn(document.level(), toBounds(LayerItem::everywhere()))); });
}

} // namespace waymark
