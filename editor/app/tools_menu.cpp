#include "editor/app/menus.h"

#include <QApplication>
#include <QLineEdit>

namespace waymark {
namespace {

void escape(MainWindow &window) {
    Canvas &canvas = window.canvas();
    Editor &editor = window.editor();
    if (auto *box = qobject_cast<QLineEdit *>(QApplication::focusWidget())) {
        while (box->isUndoAvailable())
            box->undo();
        box->setModified(false);
    } else if (editor.playtest.stage() != Playtest::Stage::Off) {
        editor.playtest.stop();
    } else if (canvas.tool().cancel()) {
        canvas.refreshTool();
    } else if (editor.document.inGesture()) {
        editor.document.cancelGesture();
    } else if (&canvas.tool() != &editor.selectTool) {
        canvas.setTool(editor.selectTool);
    } else {
        editor.document.select({});
    }
    canvas.setFocus();
}

} // namespace

void addToolsMenu(MainWindow &window) {
    Editor &editor = window.editor();
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&Tools"));
    const auto addTool = [&](Tool &tool, const QString &name, const QString &text, const QString &key) {
        actions.addToggle(
            menu, {name + "Tool", text, {key}, name}, [&] { return &window.canvas().tool() == &tool; },
            [&](bool) {
                window.canvas().setTool(tool);
                window.canvas().setFocus();
            });
    };
    addTool(editor.selectTool, "select", tr("&Select"), "S");
    addTool(editor.pathTool, "path", tr("&Path"), "P");
    addTool(editor.freehandTool, "freehand", tr("&Freehand"), "F");
    addTool(editor.towerTool, "tower", tr("&Tower"), "T");
    addTool(editor.wallsTool, "walls", tr("&Walls"), "W");
    addTool(editor.goTool, "go", tr("G&o"), "G");
    addTool(editor.measureTool, "measure", tr("&Measure"), "M");
    actions.add(menu, {"escape", tr("&Cancel, or Back to Select"), {"Esc"}}, [&] { escape(window); });

    menu->addSeparator();
    QMenu *shapes = menu->addMenu(tr("W&all Shape"));
    const auto addShape = [&](const ActionSpec &spec, WallsTool::Mode mode) {
        actions.addToggle(
            shapes, spec, [&editor, mode] { return editor.wallsTool.mode == mode; },
            [&, mode](bool) {
                editor.wallsTool.mode = mode;
                window.canvas().setTool(editor.wallsTool);
            });
    };
    addShape({"wallBrush", tr("&Brush")}, WallsTool::Mode::Brush);
    addShape({"wallLine", tr("&Line")}, WallsTool::Mode::Line);
    addShape({"wallRectangle", tr("&Rectangle")}, WallsTool::Mode::Rectangle);
    addShape({"wallRoom", tr("R&oom")}, WallsTool::Mode::Room);
    addShape({"wallErase", tr("&Erase")}, WallsTool::Mode::Erase);
    const auto addSetting = [&](const ActionSpec &spec, bool &setting) {
        actions.addToggle(menu, spec, [&] { return setting; }, [&](bool on) { setting = on; });
    };
    addSetting({"anyAngle", tr("Go at An&y Angle")}, editor.orders.smooth);
    actions.add(
        menu, {"keepAsRoute", tr("&Keep as Route"), {"K"}},
        [&] {
            editor.orders.keepAsRoute();
            window.canvas().setTool(editor.selectTool);
            editor.preview.replayFrom(0);
        },
        [&] { return editor.orders.any(); });
    QObject::connect(&editor.orders, &Orders::changed, &actions, &Actions::refresh);

    menu->addSeparator();
    Snapping &snapping = editor.bench.snapping;
    addSetting({"snap", tr("S&nap"), {"Ctrl+Shift+G"}, "snap"}, snapping.enabled);
    addSetting({"snapToGrid", tr("Snap to the &Grid")}, snapping.toGrid);
    addSetting({"snapToCentres", tr("Snap to Cell C&entres")}, snapping.toCellCentres);
    addSetting({"snapToPoints", tr("Snap to Other Po&ints")}, snapping.toPoints);
}

} // namespace waymark
