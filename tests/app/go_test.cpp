#include "core/level/route_shape.h"
#include "editor/formats/files.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

using namespace waymark;
using namespace waymark::test;

namespace {

using Rows = SharedList<std::string>;

/// A character that walks east toward a wall with a gap at its foot.
Level room() {
    Level level = walker({{50, 100}, {300, 100}}, {.accel = 200, .decel = 400});
    level.size = {700, 420};
    level.grid.blocked = std::vector<std::string>(9, "..........#");
    return level;
}

} // namespace

class GoTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void wallsArePaintedInEachShape() {
        Driver ui;
        ui.key(Qt::Key_W);
        ui.drag({40, 10}, {170, 10});
        QVERIFY(ui.level().grid.blocked == (Rows{".#####"}));
        ui.choose("wallRectangle");
        ui.drag({70, 80}, {10, 40});
        ui.choose("wallLine");
        ui.drag({110, 50}, {175, 115});
        ui.choose("wallErase");
        ui.click({80, 10});
        QVERIFY(ui.level().grid.blocked == (Rows{".#.###", "####", "###.#", ".....#"}));
        QCOMPARE(ui.undoSteps(), 4);

        ui.type("cell", "16");
        QCOMPARE(ui.level().grid.blocked[7], "..........##");
    }

    void aRoomIsOneStroke() {
        Driver ui;
        ui.choose("wallRoom");
        ui.drag({140, 80}, {40, 10});
        QVERIFY(ui.level().grid.blocked == (Rows{".####", ".#..#", ".####"}));
    }

    void aRunningCharacterIsRedirectedWithNoJump() {
        const Level level = room();
        Driver ui(level);
        ui.key(Qt::Key_G);
        ui.playback().seek(0.5);
        const auto order = [&](Vec2 goal) {
            const MotionState before = ui.preview().followedView()->motion;
            const double time = ui.playback().time();
            ui.click(goal);
            const bool ranOn = ui.playback().playing() && ui.playback().time() >= time;
            ui.playback().setPlaying(false);
            ui.playback().seek(time);
            const MotionState after = ui.preview().followedView()->motion;
            return ranOn && distance(after.position, before.position) < 1e-6 &&
                   std::abs(after.speed - before.speed) < 1e-6;
        };
        QVERIFY(order({600, 100}));
        ui.playback().seek(1.5);
        QCOMPARE(ui.text("liveAction"), "run");
        QVERIFY(order({61, 333}));
        ui.playback().seek(30);
        CHECK_NEAR(ui.preview().followedView()->motion.position, {61, 333});
        QCOMPARE(ui.text("liveAction"), "stand");
        QVERIFY(ui.level() == level && !ui.window.isWindowModified());

        ui.choose("keepAsRoute");
        CHECK_NEAR(ui.point(0, 1).position(), {75, 100});
        CHECK_NEAR(ui.level().routes[1].points.back().position(), {61, 333});
    }

    void holdingTheButtonSteers() {
        Driver ui(room());
        ui.key(Qt::Key_G);
        ui.press({200, 100});
        ui.hover({100, 300});
        QTRY_VERIFY(!ui.overlay().line.empty() && ui.overlay().line.back() == Vec2(100, 300));
        ui.release({100, 300});
    }

    void hoveringShowsTheWayOrThatThereIsNone() {
        Driver ui(room());
        ui.key(Qt::Key_G);
        ui.hover({250, 100});
        QCOMPARE(ui.overlay().tag, "200 px");
        ui.hover({336, 100});
        QVERIFY(ui.overlay().warns && ui.overlay().tag.startsWith("Out of reach"));
    }

    void anEmptyLevelGetsAStandInAndTimeRunsOn() {
        Driver ui;
        ui.key(Qt::Key_G);
        ui.click({100, 100});
        ui.playback().seek(55);
        QTRY_VERIFY(ui.playback().duration() > 100);
        CHECK_NEAR(ui.preview().followedView()->motion.position, {100, 100});
        ui.key(Qt::Key_S);
        QVERIFY(ui.preview().frame().units.empty() && ui.undoSteps() == 0);
    }

    void anInterceptCanBeDodgedButHomingCannot() {
        for (const Aim aim : {Aim::Intercept, Aim::Homing}) {
            Driver ui(armed(room(), {{50, 380}}, {.range = 400, .reload = 99, .aim = aim}));
            ui.key(Qt::Key_G);
            const Vec2 aimed = ui.preview().run().shots.at(0).heading;
            ui.playback().seek(0.2);
            ui.click({280, 30});
            const Shot shot = ui.preview().run().shots.at(0);
            QVERIFY(shot.heading == aimed);
            QCOMPARE(shot.outcome, aim == Aim::Homing ? Outcome::Hit : Outcome::Missed);
        }
    }

    void aNavigateRouteFollowsWallsAsTheyArePainted() {
        Level level = walker({{48, 208}, {592, 208}}, {.health = 10}, EndAction::Leak);
        level.size = {640, 416};
        Driver ui(level);
        ui.click({300, 208});
        ui.choose("navigate");
        ui.key(Qt::Key_W);
        ui.press({300, 10});
        ui.hover({300, 300});
        QVERIFY(ui.preview().run().duration > 6);
        ui.hover({300, 410});
        QCOMPARE(ui.window.document().walked()[0].status, WayStatus::Partial);
        ui.key(Qt::Key_Escape);
        ui.release({300, 410});

        ui.key(Qt::Key_F5);
        ui.click({300, 215});
        QVERIFY(ui.level().towers.empty());
        ui.click({300, 240});
        QCOMPARE(ui.level().towers.size(), 1U);
    }

    void aMapIsOpenedButNeverSavedOver() {
        Driver ui;
        writeFile(ui.folder.filePath("cave.map"), "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
        ui.dropFile(ui.folder.filePath("cave.map"));
        QVERIFY(ui.level().grid.blocked == Rows{".#."});
        QVERIFY(ui.window.document().path().isEmpty());
    }

    void keyframesShowOnTheTimeline() {
        Driver ui(room());
        const QImage before = ui.find("timeline")->grab().toImage();
        ui.choose("keyframes");
        QVERIFY(ui.find("timeline")->grab().toImage() != before);
    }
};

QTEST_MAIN(GoTest)
#include "go_test.moc"
