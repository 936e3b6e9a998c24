#include "core/level/edits.h"
#include "core/level/names.h"
#include "core/level/presets.h"
#include "editor/app/menus.h"
#include "editor/panels/sprite_dialog.h"
#include "editor/panels/widgets.h"

namespace waymark {
namespace {

/// The selected route, or else that of the selected spawn or the followed unit.
std::size_t routeInHand(const Editor &editor) {
    const Level &level = editor.document.level();
    const Selection &selection = editor.document.selection();
    if (const Indexes routes = selection.touchedRoutes(); !routes.empty())
        return *routes.begin();
    if (!selection.spawns.empty())
        return indexOf(level.routes, level.spawns[*selection.spawns.begin()].route).value_or(0);
    const Run &run = editor.preview.run();
    const auto unit = editor.preview.followed();
    return std::min(unit ? run.cohorts[run.units[*unit].cohort].route : 0, level.routes.size() - 1);
}

/// Adds a spawn of `waveType`, or a character if that is empty, and plays it.
void addSpawn(Editor &editor, const std::string &waveType) {
    const std::size_t route = routeInHand(editor);
    const bool added = editor.document.edit(
        waveType.empty() ? tr("Add Character") : tr("Add Wave"), [&](Level &level, Selection &selection) {
            selection = {.spawns = {waveType.empty() ? addCharacter(level, route) : addWave(level, route, waveType)}};
        });
    if (added)
        editor.preview.replayFrom(editor.document.level().spawns.back().start);
}

} // namespace

void setUpSpriteSheet(MainWindow &window, std::size_t unitType) {
    SpriteDialog dialog(window.document().level().unitTypes[unitType], &window);
    if (dialog.exec() == QDialog::Accepted)
        window.document().edit(tr("Set Sprite Sheet"),
                               [&](Level &level, Selection &) { level.unitTypes.edit(unitType) = dialog.type(); });
}

void addUnitsMenu(MainWindow &window) {
    Editor &editor = window.editor();
    Document &document = editor.document;
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&Units"));
    const auto anyRoute = [&] { return !document.level().routes.empty(); };
    actions.add(
        menu, {"addWave", tr("Add &Wave"), {"Shift+W"}, "wave"},
        [&] { addSpawn(editor, readyUnitTypes().front().name); }, anyRoute);
    QMenu *others = menu->addMenu(tr("Add a Wave &Of"));
    for (const UnitType &type : readyUnitTypes())
        actions
            .add(
                others, {"wave " + toQt(type.name), toQt(type.name)}, [&] { addSpawn(editor, type.name); }, anyRoute)
            ->setIcon(iconOf(type));
    actions.add(menu, {"addCharacter", tr("Add &Character")}, [&] { addSpawn(editor, {}); }, anyRoute);
    menu->addSeparator();
    actions.add(
        menu, {"spriteSheet", tr("Use Your Own &Sprite Sheet…")},
        [&] { setUpSpriteSheet(window, editor.preview.followedType().value_or(0)); },
        [&] { return !document.level().unitTypes.empty(); });
    actions.add(
        menu, {"makeUnique", tr("Make Tower &Unique")},
        [&] {
            document.edit(tr("Make Unique"), [](Level &level, Selection &selection) {
                for (const std::size_t tower : selection.towers)
                    makeUnique(level, tower);
            });
        },
        [&] { return !document.selection().towers.empty(); });
}

} // namespace waymark
