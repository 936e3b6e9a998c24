#include "core/level/point_edits.h"
#include "core/level/route_shape.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

#include <QApplication>

using namespace waymark;
using namespace waymark::test;

namespace {

Level bend() {
    Level level = armed(walker({{100, 100}, {300, 100}, {300, 300}}), {{500, 200}});
    level.size = {700, 420};
    return level;
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void pathDrawsCornersAndCurvesAndTakesBack() {
        Driver ui;
        ui.key(Qt::Key_P);
        ui.click({50, 50});
        ui.drag({200, 50}, {240, 80});
        ui.click({400, 300});
        ui.key(Qt::Key_Backspace);
        ui.click({305, 143}, Qt::ShiftModifier);
        ui.doubleClick({500, 200});
        QCOMPARE(ui.level().routes[0].points.size(), 4U);
        CHECK_NEAR(ui.point(1).out, {40, 30});
        CHECK_NEAR(ui.point(1).in, {-40, -30});
        CHECK_NEAR(ui.point(2).position(), {299, 149});
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(ui.level().spawns.size(), 1U);
    }

    void pathClosesOnItsFirstPoint() {
        Driver ui;
        ui.key(Qt::Key_P);
        for (const Vec2 place : {Vec2{50, 50}, Vec2{200, 50}, Vec2{200, 200}, Vec2{52, 51}})
            ui.click(place);
        QVERIFY(ui.level().routes[0].closed);
        QCOMPARE(ui.level().routes[0].points.size(), 3U);
        QCOMPARE(ui.level().spawns[0].end, EndAction::Loop);
    }

    void pathContinuesFromEitherEnd() {
        Driver ui(bend());
        ui.key(Qt::Key_P);
        ui.click({100, 100});
        ui.click({40, 200});
        ui.click({40, 300}, {}, Qt::RightButton);
        ui.click({300, 300});
        ui.click({400, 300});
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.level().routes.size(), 1U);
        CHECK_NEAR(ui.point(0).position(), {40, 200});
        CHECK_NEAR(ui.point(4).position(), {400, 300});
    }

    void escapeCancelsAndThenReturnsToSelect() {
        Driver ui;
        ui.key(Qt::Key_P);
        ui.click({50, 50});
        ui.click({150, 50});
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.level().routes.empty() && ui.undoSteps() == 0);
        QVERIFY(ui.window.commands()["pathTool"]->isChecked());
        ui.key(Qt::Key_Escape);
        QVERIFY(ui.window.commands()["selectTool"]->isChecked());
    }

    void escapeCancelsADrag() {
        Driver ui(bend());
        ui.press({300, 100});
        ui.hover({380, 60});
        ui.key(Qt::Key_Escape);
        ui.hover({390, 60});
        ui.release({390, 60});
        QVERIFY(ui.level() == bend());
    }

    void anotherEditInMidDrawingKeepsTheRoute() {
        Driver ui;
        ui.key(Qt::Key_P);
        ui.click({50, 50});
        ui.click({150, 50});
        ui.type("speedBox", "77");
        QCOMPARE(ui.level().routes[0].points.size(), 2U);
        QCOMPARE(ui.undoSteps(), 2);
    }

    void freehandFitsAFewPoints() {
        Driver ui;
        ui.key(Qt::Key_F);
        ui.press({450, 200});
        for (int degrees = 5; degrees <= 360; degrees += 5)
            ui.hover(Vec2{300, 200} + turnOf(degrees) * 150);
        ui.release({450, 200});
        QVERIFY(ui.level().routes[0].closed && ui.level().routes[0].points.size() <= 6);
        CHECK_WITHIN(10, trackOf(ui.level().routes[0]).length(), 300 * std::numbers::pi);
    }

    void clicksInSelectNeverAddOrDelete() {
        Driver ui(bend());
        ui.click({600, 50});
        ui.doubleClick({600, 50});
        ui.click({300, 100}, {}, Qt::RightButton);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QApplication::activePopupWidget()->close();
        QVERIFY(ui.level() == bend());
    }

    void aPointOrAWholeRouteIsDragged() {
        Driver ui(bend());
        ui.drag({200, 100}, {210, 120});
        CHECK_NEAR(ui.point(2).position(), {310, 320});
        ui.drag({312, 121}, {352, 101});
        CHECK_NEAR(ui.point(1).position(), {350, 100});
        CHECK_NEAR(ui.point(2).position(), {310, 320});
    }

    void aDoubleClickInsertsAndDeleteRemoves() {
        Driver ui(bend());
        ui.hover({200, 102});
        CHECK_NEAR(ui.overlay().plus.value_or(Vec2{}), {200, 100});
        ui.doubleClick({200, 102});
        CHECK_NEAR(ui.point(1).position(), {200, 100});
        ui.key(Qt::Key_Delete);
        QVERIFY(ui.level() == bend());
    }

    void cCyclesAPointAndAltFreesAHandle() {
        Driver ui(bend());
        ui.click({300, 100});
        ui.key(Qt::Key_C);
        QCOMPARE(kindOf(ui.point(1)), PointKind::Smooth);
        ui.key(Qt::Key_C);
        ui.drag(ui.point(1).position() + ui.point(1).out, {360, 100});
        CHECK_NEAR(normalized(ui.point(1).in), {-1, 0});
        ui.drag({360, 100}, {340, 40}, Qt::AltModifier);
        CHECK_NEAR(ui.point(1).out, {40, -60});
        CHECK_NEAR(normalized(ui.point(1).in), {-1, 0});
        ui.key(Qt::Key_C);
        QCOMPARE(kindOf(ui.point(1)), PointKind::Corner);
    }

    void boxAndShiftSelectAcrossRoutesAndTowers() {
        Driver ui(bend());
        ui.drag({250, 30}, {600, 260});
        QVERIFY(ui.selection() == (Selection{.points = {{0, 1}}, .towers = {0}}));
        ui.click({300, 300}, Qt::ShiftModifier);
        ui.click({300, 100}, Qt::ShiftModifier);
        ui.key(Qt::Key_Right);
        ui.key(Qt::Key_Up, Qt::ShiftModifier);
        CHECK_NEAR(ui.point(1).position(), {300, 100});
        CHECK_NEAR(ui.point(2).position(), {301, 268});
        CHECK_NEAR(ui.level().towers[0].position(), {501, 168});
    }

    void snappingGoesToGridCentresAndPoints() {
        Driver ui(bend());
        ui.drag({500, 200}, {490, 170}, Qt::ControlModifier);
        CHECK_NEAR(ui.level().towers[0].position(), {480, 160});
        ui.choose("snap");
        ui.choose("snapToGrid");
        ui.choose("snapToCentres");
        ui.drag({480, 160}, {490, 170});
        CHECK_NEAR(ui.level().towers[0].position(), {496, 176});
        ui.drag({300, 300}, {104, 97});
        CHECK_NEAR(ui.point(2).position(), {100, 100});
        ui.drag({496, 176}, {507, 187}, Qt::ControlModifier);
        CHECK_NEAR(ui.level().towers[0].position(), {507, 187});
    }

    void aRingChangesTheTypeUntilItIsMadeUnique() {
        Driver ui(armed(bend(), {{100, 300}}));
        ui.drag({650, 200}, {600, 200});
        QCOMPARE(ui.level().towerTypes[0].range, 100.0);
        ui.choose("makeUnique");
        ui.drag({600, 200}, {580, 200});
        QCOMPARE(ui.level().towerTypes[0].range, 100.0);
        QCOMPARE(ui.level().towerTypes[1].range, 80.0);
    }

    void clickingAUnitFollowsIt() {
        Level level = bend();
        level.spawns.edit(0).count = 2;
        Driver ui(level);
        ui.playback().seek(1.5);
        ui.click({150, 100});
        QCOMPARE(ui.text("liveWalked"), "50.0 px");
    }

    void measureGivesDistanceCodeAndTime() {
        Driver ui(bend());
        ui.key(Qt::Key_M);
        ui.drag({100, 350}, {400, 50});
        QCOMPARE(ui.overlay().tag, "424.3 px   1 · NE   4.24 s for u");
        QCOMPARE(ui.undoSteps(), 0);
    }

    void theViewZoomsAtThePointerPansAndFits() {
        Driver ui(bend());
        Canvas &canvas = ui.window.canvas();
        const QPointF spot = canvas.screenAt({500, 200});
        ui.wheel(&canvas, spot, 3);
        QVERIFY(canvas.zoom() > 1.5);
        CHECK_WITHIN(1, canvas.placeAt(spot), {500, 200});
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, spot, spot, spot,
                                  -0.5, {});
        QCoreApplication::sendEvent(canvas.viewport(), &pinch);
        QVERIFY(canvas.zoom() < 1);

        ui.drag(&canvas, spot, spot - QPointF(40, 0), {}, Qt::MiddleButton);
        QTest::keyPress(ui.window.windowHandle(), Qt::Key_Space);
        ui.drag(&canvas, spot, spot - QPointF(0, 30));
        QTest::keyRelease(ui.window.windowHandle(), Qt::Key_Space);
        CHECK_WITHIN(2, canvas.placeAt(spot - QPointF(40, 30)), {500, 200});
        QVERIFY(!ui.playback().playing() && ui.undoSteps() == 0);

        ui.key(Qt::Key_0, Qt::ControlModifier);
        CHECK_WITHIN(2, canvas.visibleArea().centre(), {350, 210});
        ui.key(Qt::Key_F, Qt::ShiftModifier);
        ui.playback().seek(3);
        CHECK_WITHIN(2, canvas.visibleArea().centre(), {300, 200});
    }

    void eachViewOptionChangesThePicture() {
        Driver ui(armed(bend(), {{200, 200}}));
        ui.playback().seek(3.2);
        for (const char *option : {"grid", "ranges", "fire", "geometry", "ticks", "bySpeed", "byDirection"}) {
            const QImage before = ui.window.canvas().grab().toImage();
            ui.choose(option);
            QVERIFY2(ui.window.canvas().grab().toImage() != before, option);
            ui.choose(option);
            QVERIFY2(ui.window.canvas().grab().toImage() == before, option);
        }
    }

    void wholeRoutesAreReshapedFromTheMenu() {
        Driver ui(bend());
        ui.click({200, 100});
        ui.choose("mirrorAcross");
        CHECK_NEAR(ui.point(0).position(), {300, 100});
        ui.choose("reverse");
        CHECK_NEAR(ui.point(0).position(), {100, 300});
        ui.answerAmount("90");
        ui.choose("rotate");
        CHECK_NEAR(ui.point(0).position(), {100, 100});
        ui.answerAmount("50");
        ui.choose("scale");
        CHECK_NEAR(ui.point(0).position(), {150, 150});
        ui.answerAmount("20");
        ui.choose("round");
        QCOMPARE(ui.level().routes[0].points.size(), 4U);
        ui.answerAmount("30");
        ui.choose("simplify");
        QVERIFY(ui.level().routes[0].points.size() < 4);
        ui.choose("closed");
        QVERIFY(ui.level().routes[0].closed);
        QCOMPARE(ui.undoSteps(), 7);
    }

    void routesAreSplitJoinedAndSmoothed() {
        Driver ui(bend());
        ui.click({300, 100});
        ui.choose("split");
        QCOMPARE(ui.level().routes.size(), 2U);
        ui.key(Qt::Key_A, Qt::ControlModifier);
        ui.choose("join");
        QVERIFY(ui.level().routes == bend().routes);
        ui.choose("smooth");
        QVERIFY(ui.point(1).smooth);
    }

    void aLockedOrHiddenRouteCannotBePicked() {
        for (const char *flag : {"locked", "hidden"}) {
            Driver ui(bend());
            ui.click({200, 100});
            ui.choose(flag);
            ui.drag({300, 100}, {340, 60});
            CHECK_NEAR(ui.point(1).position(), {300, 100});
            QCOMPARE(ui.undoSteps(), 1);
        }
    }

    void thePathToolInsertsOnADoubleClickToo() {
        Driver ui;
        ui.key(Qt::Key_P);
        ui.click({100, 100});
        ui.doubleClick({400, 100});
        ui.doubleClick({250, 101});
        QCOMPARE(ui.level().routes.size(), 1U);
        QCOMPARE(ui.level().routes[0].points.size(), 3U);
        QCOMPARE(ui.undoSteps(), 2);
    }
};

QTEST_MAIN(GesturesTest)
#include "gestures_test.moc"
