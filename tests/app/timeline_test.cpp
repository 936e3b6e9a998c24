#include "editor/panels/points_model.h"
#include "editor/panels/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

#include <QTableView>

using namespace waymark;
using namespace waymark::test;

namespace {

Level lane() {
    Level level = walker({{50, 100}, {250, 100}, {550, 100}});
    level.size = {700, 420};
    return level;
}

QPointF at(const Timeline &timeline, double time) {
    return {timeline.chart().xAt(time), timeline.height() - 30.0};
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void draggingScrubs() {
        Driver ui(lane());
        auto *timeline = ui.find<Timeline>("timeline");
        ui.drag(timeline, at(*timeline, 1), at(*timeline, 4));
        CHECK_WITHIN(0.02, ui.playback().time(), 4);
        ui.key(Qt::Key_Comma);
        CHECK_WITHIN(0.02, ui.playback().time(), 4 - 1.0 / 60);
    }

    void theWheelZoomsAtThePointer() {
        Driver ui(lane());
        auto *timeline = ui.find<Timeline>("timeline");
        const QPointF spot = at(*timeline, 3);
        ui.wheel(timeline, spot, 5);
        CHECK_WITHIN(0.02, timeline->chart().timeAt(spot.x()), 3);
        QVERIFY(timeline->chart().timeAt(0) > 1.5);
    }

    void playbackStaysInALoopRange() {
        Driver ui(lane());
        auto *timeline = ui.find<Timeline>("timeline");
        ui.drag(timeline, at(*timeline, 3), at(*timeline, 2), Qt::ShiftModifier);
        ui.find("rate")->setFocus();
        ui.key(Qt::Key_PageUp);
        QCOMPARE(ui.playback().rate(), 1.5);
        ui.playback().setRate(16);
        std::vector<double> times;
        connect(&ui.playback(), &Playback::moved, this, [&] { times.push_back(ui.playback().time()); });
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(!std::ranges::is_sorted(times));
        ui.key(Qt::Key_Space);
        QVERIFY(std::ranges::min(times) > 1.98 && std::ranges::max(times) < 3.02);
        QCOMPARE(ui.undoSteps(), 0);
    }

    void atTheEndItReplays() {
        Driver ui(lane());
        ui.key(Qt::Key_End);
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(ui.playback().time() < 2);
    }

    void aSpawnIsDraggedInTime() {
        Driver ui(lane());
        auto *timeline = ui.find<Timeline>("timeline");
        const QPointF bar = timeline->chart().bars().front().rect.center();
        ui.drag(timeline, bar, bar + at(*timeline, 2) - at(*timeline, 0));
        QCOMPARE(ui.level().spawns[0].start, 2.0);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void thePointsTableIsLinkedAndTakesTyping() {
        Driver ui(lane());
        ui.showTab("Points");
        auto *table = ui.find<QTableView>("points");
        const auto cell = [&](int row, int column) { return table->model()->index(row, column); };
        const auto typeIn = [&](int row, int column, const QString &text) {
            ui.mouse(QTest::MouseDClick, table->viewport(), table->visualRect(cell(row, column)).center());
            enter(text);
        };
        ui.click({250, 100});
        QCOMPARE(table->selectionModel()->selectedRows().value(0).row(), 1);
        typeIn(2, PointsModel::X, "450.5");
        QVERIFY(ui.selection() == (Selection{.points = {{0, 2}}}));
        QCOMPARE(ui.point(2).x, 450.5);
        typeIn(1, PointsModel::Wait, "2");
        typeIn(1, PointsModel::Face, "ne");
        typeIn(1, PointsModel::Event, "shout");
        QVERIFY(ui.point(1) ==
                (Waypoint{.x = 250, .y = 100, .wait = 2, .face = Direction::NorthEast, .event = "shout"}));
        QCOMPARE(cell(2, PointsModel::Distance).data().toString(), "400.5");
        QCOMPARE(cell(1, PointsModel::Arrival).data().toString(), "2");
    }

    void arriveInSolvesForTheSpeed() {
        Driver ui(lane());
        ui.click({150, 100});
        ui.choose("arrive");
        enter("2");
        QCOMPARE(ui.level().unitTypes[0].speed, 250.0);
    }
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
