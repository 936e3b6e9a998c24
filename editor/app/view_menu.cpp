#include "editor/app/language.h"
#include "editor/app/menus.h"
#include "editor/panels/message_bar.h"
#include "editor/panels/theme.h"
#include "editor/panels/timeline.h"

namespace waymark {

void addViewMenu(MainWindow &window) {
    Canvas &canvas = window.canvas();
    Actions &actions = window.commands();
    QMenu *menu = window.menuBar()->addMenu(tr("&View"));
    actions.add(menu, {"zoomIn", tr("Zoom &In"), {"Ctrl++", "Ctrl+="}}, [&] { canvas.zoomBy(1.25); });
    actions.add(menu, {"zoomOut", tr("Zoom &Out"), {"Ctrl+-"}}, [&] { canvas.zoomBy(0.8); });
    actions.add(menu, {"actualSize", tr("&Actual Size"), {"Ctrl+1"}}, [&] { canvas.zoomBy(1 / canvas.zoom()); });
    actions.add(menu, {"fit", tr("&Fit the Level"), {"Ctrl+0"}, "fit"}, [&] { canvas.fitLevel(); });

    const auto addOption = [&]<class T>(const ActionSpec &spec, T ViewOptions::*option, T value) {
        actions.addToggle(
            menu, spec, [&canvas, option, value] { return canvas.options().*option == value; },
            [&canvas, option, value](bool on) {
                ViewOptions options = canvas.options();
                options.*option = on ? value : T{};
                canvas.setOptions(options);
            });
    };
    addOption({"follow", tr("Follow the &Unit"), {"Shift+F"}, "follow"}, &ViewOptions::follow, true);
    menu->addSeparator();
    addOption({"grid", tr("&Grid"), {"Ctrl+G"}, "grid"}, &ViewOptions::grid, true);
    addOption({"ranges", tr("Tower &Ranges")}, &ViewOptions::ranges, true);
    addOption({"fire", tr("Stretches Under Fir&e")}, &ViewOptions::fire, true);
    addOption({"geometry", tr("Geo&metry at Work"), {"Shift+G"}, "geometry"}, &ViewOptions::geometry, true);
    addOption({"ticks", tr("&Ticks at Each Second"), {"Shift+T"}}, &ViewOptions::secondTicks, true);
    addOption({"bySpeed", tr("Colour Route by &Speed")}, &ViewOptions::coloring, RouteColoring::Speed);
    addOption({"byDirection", tr("Colour Route by &Direction Code")}, &ViewOptions::coloring, RouteColoring::Direction);
    const auto timeline = [&] { return window.findChild<Timeline *>(); };
    actions.addToggle(
        menu, {"keyframes", tr("&Keyframes on the Timeline"), {"Shift+K"}},
        [timeline] { return timeline() != nullptr && timeline()->showsKeyframes(); },
        [&window, timeline](bool on) {
            timeline()->setShowsKeyframes(on);
            window.showPanel(timeline());
        });
    menu->addSeparator();
    actions.addToggle(
        menu, {"lightTheme", tr("&Light Theme")}, [] { return lastTheme() == Theme::Light; },
        [](bool light) { applyTheme(light ? Theme::Light : Theme::Dark); });
    QMenu *tongues = menu->addMenu(tr("La&nguage"));
    for (const Language &language : languages)
        actions.addToggle(
            tongues, {QString("language ") + language.code, tr(language.name)},
            [&] { return chosenLanguage() == language.code; },
            [&](bool) {
                chooseLanguage(language.code);
                window.messages().showNotice(tr("The language changes when Waymark next starts."), {});
            });
}

} // namespace waymark
