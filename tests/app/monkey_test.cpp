#include "core/level/level_json.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

#include <QApplication>
#include <QListView>
#include <QTabBar>
#include <QTableView>

using namespace waymark;
using namespace waymark::test;

namespace {

void act(Driver &ui, Dice &dice) {
    const auto anyOf = [&]<class T>(std::initializer_list<T> choices) {
        return choices.begin()[dice.below(choices.size())];
    };
    const auto place = [&] {
        const Level &level = ui.level();
        if (!level.routes.empty() && dice.chance(0.5)) {
            const Route &route = level.routes[dice.below(level.routes.size())];
            return route.points[dice.below(route.points.size())].position();
        }
        return !level.towers.empty() && dice.chance(0.3) ? level.towers[dice.below(level.towers.size())].position()
                                                         : dice.place(400);
    };
    // Events stay on the canvas, clear of the strips and messages at its foot.
    const auto spot = [&] {
        const Vec2 wanted = place();
        const Bounds safe = ui.window.canvas().visibleArea();
        return safe.grown(-70).contains(wanted) ? wanted : safe.centre() + dice.place(100);
    };
    const auto clickIn = [&](QWidget *widget) {
        if (widget->isVisible())
            ui.mouse(QTest::MouseClick, widget,
                     toQt(Vec2{dice.between(0, widget->width() - 1), dice.between(0, widget->height() - 1)}));
    };
    const Qt::KeyboardModifiers modifiers =
        anyOf({Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    const std::vector<std::function<void()>> acts{
        [&] { ui.click(spot(), modifiers); },
        [&] { ui.click(spot(), {}, dice.chance(0.2) ? Qt::RightButton : Qt::LeftButton); },
        [&] { ui.doubleClick(spot()); },
        [&] { ui.drag(spot(), spot(), modifiers); },
        [&] {
            ui.press(spot());
            ui.hover(spot());
            ui.key(
                anyOf({Qt::Key_Escape, Qt::Key_Delete, Qt::Key_C, Qt::Key_R, Qt::Key_Left, Qt::Key_T, Qt::Key_Return}));
            ui.hover(spot());
            ui.release(spot());
        },
        [&] {
            ui.key(anyOf({Qt::Key_S, Qt::Key_S, Qt::Key_P, Qt::Key_F, Qt::Key_T, Qt::Key_W, Qt::Key_G, Qt::Key_M}));
        },
        [&] {
            ui.key(anyOf({Qt::Key_Delete, Qt::Key_C, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space, Qt::Key_End,
                          Qt::Key_Home, Qt::Key_Up, Qt::Key_K, Qt::Key_L}));
        },
        [&] {
            ui.key(anyOf({Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_D, Qt::Key_L,
                          Qt::Key_0}),
                   Qt::ControlModifier);
        },
        [&] {
            ui.key(anyOf({Qt::Key_W, Qt::Key_C, Qt::Key_R, Qt::Key_X, Qt::Key_J, Qt::Key_N, Qt::Key_S, Qt::Key_G,
                          Qt::Key_T, Qt::Key_K}),
                   Qt::ShiftModifier);
        },
        [&] {
            clickIn(ui.find(anyOf({"outline", "speedSlider", "accelSlider", "timeline", "points", "towerScores",
                                   "misses", "leaks", "waveResults", "problems", "leaksByValue"})));
        },
        [&] { clickIn(ui.window.findChild<QTabBar *>()); },
        [&] {
            if (ui.window.editor().playtest.stage() != Playtest::Stage::Off || dice.chance(0.1))
                ui.key(Qt::Key_F5);
            else
                ui.playback().seek(dice.between(0, 20));
        }};
    acts[dice.below(acts.size())]();
    QCoreApplication::processEvents();
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// Random gestures on the real window: nothing crashes, every state can be saved, and all of it can be undone.
    void anyGesturesLeaveALevelThatSavesAndUndoes() {
        const int gestures = std::max(500, qEnvironmentVariableIntValue("WAYMARK_GESTURES"));
        Dice dice(qEnvironmentVariableIntValue("WAYMARK_SEED"));
        for (int done = 0; done < gestures;) {
            Level start = randomLevel(dice);
            start.size = {480, 420};
            Driver ui(start);
            for (int step = 0; step < 250; ++step, ++done) {
                act(ui, dice);
                if (QWidget *menu = QApplication::activePopupWidget())
                    menu->close();
                QVERIFY(parseLevel(levelJson(ui.level())) == ui.level());
            }
            ui.window.editor().playtest.discard();
            ui.key(Qt::Key_S);
            while (ui.window.document().inGesture() || ui.undoSteps() > 0)
                ui.window.document().undo();
            QVERIFY(ui.level() == start);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
