#include "core/level/edits.h"
#include "core/level/point_edits.h"
#include "core/level/presets.h"
#include "core/level/reshaping.h"
#include "core/level/splicing.h"
#include "editor/app/menus.h"
#include "editor/panels/amount_dialog.h"
#include "editor/panels/points_table.h"

namespace waymark {
namespace {

/// Calls `edit(route, points)` for each unlocked route with selected points.
template <class Edit>
void editPoints(Level &level, Selection &selection, Edit edit) {
    const Selection before = selection;
    for (const std::size_t index : before.touchedRoutes()) {
        if (level.routes[index].locked)
            continue;
        const std::size_t count = level.routes[index].points.size();
        edit(level.routes.edit(index), selectedPoints(level, before, index));
        if (level.routes[index].points.size() != count) // its points have new numbers
            selection.add({.routes = {index}});
    }
}

void setKinds(Level &level, Selection &selection, PointKind kind) {
    editPoints(level, selection, [&](Route &route, const std::vector<std::size_t> &points) {
        for (const std::size_t point : points)
            setKind(route, point, kind);
    });
}

void cycleKinds(Level &level, Selection &selection) {
    const std::size_t route = *selection.touchedRoutes().begin();
    const PointKind first = kindOf(level.routes[route].points[selectedPoints(level, selection, route).front()]);
    setKinds(level, selection, static_cast<PointKind>((static_cast<int>(first) + 1) % 3));
}

/// About the middle of the selection. One point alone stands for its route, as turning a point would do nothing.
void reshape(Level &level, const Selection &selection, Vec2 xAxis, Vec2 yAxis) {
    const Selection moved = selection.points.size() == 1
                                ? Selection{.routes = selection.touchedRoutes(), .towers = selection.towers}
                                : selection;
    applyTransform(level, moved, {xAxis, yAxis, boundsOf(level, moved).centre()});
}

class RouteMenu {
public:
    explicit RouteMenu(MainWindow &window)
        : window_(window), document_(window.document()), menu_(window.menuBar()->addMenu(tr("&Route"))) {}

    void addPointActions() {
        add({"cycle", tr("&Cycle Corner, Smooth, Handles"), {"C"}}, cycleKinds);
        add({"smooth", tr("&Smooth"), {"Shift+S"}},
            [](Level &level, Selection &selection) { setKinds(level, selection, PointKind::Smooth); });
        add({"straighten", tr("Straigh&ten")},
            [](Level &level, Selection &selection) { setKinds(level, selection, PointKind::Corner); });
        ask({"simplify", tr("S&implify…")}, {tr("Simplify"), tr("May stray by"), "px", 3, 1, 40},
            [](Level &level, Selection &selection, double tolerance) {
                editPoints(level, selection,
                           [&](Route &route, const auto &points) { simplify(route, points, tolerance); });
            });
        ask({"round", tr("R&ound the Corners…")}, {tr("Round the Corners"), tr("Radius"), "px", 32, 1, 200},
            [](Level &level, Selection &selection, double radius) {
                editPoints(level, selection,
                           [&](Route &route, const auto &points) { roundCorners(route, points, radius); });
            });
        window_.commands().add(
            menu_, {"arrive", tr("&Arrive in N Seconds…")},
            [&window = window_] {
                auto *table = window.findChild<PointsTable *>();
                window.showPanel(table);
                table->editArrival();
            },
            anyRoute());
        menu_->addSeparator();
    }

    void addRouteActions() {
        addFlag({"closed", tr("C&losed"), {"Shift+C"}}, &Route::closed);
        addFlag({"navigate", tr("&Find Its Own Way"), {"Shift+N"}}, &Route::navigate);
        add({"reverse", tr("&Reverse"), {"Shift+R"}}, [](Level &level, Selection &selection) {
            selection = {.routes = selection.touchedRoutes()};
            editPoints(level, selection, [](Route &route, const auto &) { reverse(route); });
        });
        add(
            {"split", tr("S&plit at Point"), {"Shift+X"}},
            [](Level &level, Selection &selection) {
                split(level, *selection.points.begin());
                selection = {.routes = selection.touchedRoutes()};
            },
            [&document = document_] {
                return document.selection().points.size() == 1 &&
                       canSplit(document.level(), *document.selection().points.begin());
            });
        add(
            {"join", tr("&Join Two Routes"), {"Shift+J"}},
            [](Level &level, Selection &selection) {
                const Indexes routes = selection.touchedRoutes();
                selection = {.routes = {join(level, *routes.begin(), *routes.rbegin())}};
            },
            [&document = document_] {
                const Indexes routes = document.selection().touchedRoutes();
                return routes.size() == 2 && std::ranges::none_of(routes, [&](std::size_t route) {
                           return document.level().routes[route].closed;
                       });
            });
        menu_->addSeparator();
    }

    void addTransformActions() {
        const auto addFixed = [&](const ActionSpec &spec, Vec2 xAxis, Vec2 yAxis) {
            add(
                spec, [=](Level &level, Selection &selection) { reshape(level, selection, xAxis, yAxis); },
                anyPlaced());
        };
        addFixed({"mirrorAcross", tr("&Mirror Left to Right"), {"Shift+H"}}, {-1, 0}, {0, 1});
        addFixed({"mirrorDown", tr("Mirror Top to &Bottom"), {"Shift+V"}}, {1, 0}, {0, -1});
        addFixed({"quarterTurn", tr("Rotate a &Quarter Turn"), {"R"}}, {0, 1}, {-1, 0});
        ask({"rotate", tr("Rotat&e…")}, {tr("Rotate"), tr("Clockwise by"), "°", 0, -180, 180},
            [](Level &level, Selection &selection, double degrees) {
                reshape(level, selection, turnOf(degrees), turnOf(degrees + 90));
            });
        ask({"scale", tr("Scale…")}, {tr("Scale"), tr("To"), "%", 100, 1, 400},
            [](Level &level, Selection &selection, double percent) {
                reshape(level, selection, {percent / 100, 0}, {0, percent / 100});
            });
        menu_->addSeparator();
        addFlag({"hidden", tr("&Hidden"), {"Ctrl+H"}}, &Route::hidden);
        addFlag({"locked", tr("Loc&ked"), {"Ctrl+L"}}, &Route::locked);
    }

private:
    [[nodiscard]] Actions::Condition anyRoute() const {
        return [&document = document_] {
            return !document.selection().routes.empty() || !document.selection().points.empty();
        };
    }
    [[nodiscard]] Actions::Condition anyPlaced() const {
        return
            [&document = document_, routes = anyRoute()] { return routes() || !document.selection().towers.empty(); };
    }

    void add(const ActionSpec &spec, const Document::Change &change, const Actions::Condition &enabled = {}) {
        window_.commands().add(
            menu_, spec, [&document = document_, change, name = spec.plainText()] { document.edit(name, change); },
            enabled ? enabled : anyRoute());
    }

    void ask(const ActionSpec &spec, const AmountQuestion &question,
             const std::function<void(Level &, Selection &, double)> &edit) {
        window_.commands().add(
            menu_, spec, [&window = window_, question, edit] { askAmount(&window, window.document(), question, edit); },
            anyRoute());
    }

    void addFlag(const ActionSpec &spec, bool Route::*flag) {
        const auto isSet = [&document = document_, flag] {
            const Indexes routes = document.selection().touchedRoutes();
            return !routes.empty() && document.level().routes[*routes.begin()].*flag;
        };
        const auto set = [&document = document_, flag, name = spec.plainText()](bool on) {
            document.edit(tr("Change %1").arg(name), [&](Level &level, Selection &selection) {
                for (const std::size_t route : selection.touchedRoutes()) {
                    if (flag == &Route::closed)
                        setClosed(level, route, on);
                    level.routes.edit(route).*flag = on;
                }
            });
        };
        window_.commands().addToggle(menu_, spec, isSet, set, anyRoute());
    }

    MainWindow &window_;
    Document &document_;
    QMenu *menu_;
};

} // namespace

void addRouteMenu(MainWindow &window) {
    RouteMenu menu(window);
    menu.addPointActions();
    menu.addRouteActions();
    menu.addTransformActions();
}

void showContextMenu(MainWindow &window, QPoint globalPosition) {
    auto *menu = new QMenu(&window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Selection &selection = window.document().selection();
    const bool routes = !selection.touchedRoutes().empty();
    const auto add = [&](std::initializer_list<const char *> names) {
        for (const char *name : names)
            if (QAction *action = window.commands()[name]; action->isEnabled())
                menu->addAction(action);
        menu->addSeparator();
    };
    add({"cycle", "smooth", "round", "simplify", "closed", "navigate", "reverse", "split", "join", "hidden", "locked"});
    if (routes)
        add({"addWave", "addCharacter"});
    if (!selection.spawns.empty() || !selection.unitTypes.empty())
        add({"spriteSheet"});
    add({"makeUnique"});
    add({"cut", "copy", "paste", "duplicate", "delete"});
    menu->popup(globalPosition + QPoint(2, 2)); // so that letting go of the button picks nothing
}

} // namespace waymark
