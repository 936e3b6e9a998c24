#include "editor/panels/plot.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

#include <QTableView>

using namespace waymark;
using namespace waymark::test;

namespace {

Level defended(Vec2 place) {
    Level level =
        armed(walker({{50, 100}, {550, 100}}, {.radius = 6, .health = 10, .bounty = 7}), {place}, {.reload = 0.8});
    level.spawns = {{"u", "r", 0, 5, 1, EndAction::Leak}};
    level.size = {700, 420};
    return level;
}

Level game() {
    Level level = defended({300, 380});
    level.gold = 25;
    level.lives = 3;
    level.towerTypes = {{.name = "k", .cost = 20, .upgrade = "better"}, {.name = "better", .reload = 0.3, .cost = 10}};
    return level;
}

QString forecast(Driver &ui) {
    std::ignore = ui.preview();
    return ui.text("forecast");
}

QString cell(Driver &ui, const QString &table, int row, int column) {
    return ui.find<QTableView>(table)->model()->index(row, column).data().toString();
}

void clickRow(Driver &ui, const QString &name, int row) {
    auto *table = ui.find<QTableView>(name);
    ui.mouse(QTest::MouseClick, table->viewport(), table->visualRect(table->model()->index(row, 0)).center());
}

} // namespace

class WavesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void addWaveReplacesTheCharacterInOneStep() {
        Driver ui;
        ui.key(Qt::Key_P);
        ui.click({50, 100});
        ui.doubleClick({600, 100});
        ui.choose("addWave");
        QCOMPARE(ui.level().spawns.size(), 1U);
        QCOMPARE(forecast(ui), "20 of 20 leak");
        ui.choose("wave tank");
        QVERIFY(ui.level().spawns[1].start > 20);
        QCOMPARE(ui.undoSteps(), 3);
    }

    void theForecastFollowsADrag() {
        Driver ui(defended({300, 380}));
        QCOMPARE(forecast(ui), "5 of 5 leak");
        ui.press({300, 380});
        ui.hover({300, 170});
        QCOMPARE(forecast(ui), "0 of 5 leak (was 5)");
        ui.hover({300, 390});
        QCOMPARE(forecast(ui), "5 of 5 leak");
        ui.hover({300, 170});
        ui.release({300, 170});
        QCOMPARE(forecast(ui), "0 of 5 leak (was 5)");
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(forecast(ui), "5 of 5 leak (was 0)");
    }

    void aLongRunIsNeverShownStale() {
        Driver ui(defended({300, 380}));
        QStringList shown;
        connect(&ui.window.editor().forecast, &Forecast::changed, this, [&] { shown << ui.text("forecast"); });
        for (const int count : {900'000, 7})
            ui.window.document().edit("Edit", [&](Level &level, Selection &) {
                level.spawns.edit(0) = {"u", "r", 0, count, 0.01, EndAction::Leak};
            });
        QCOMPARE(forecast(ui), "7 of 7 leak (was 5)");
        shown.removeDuplicates();
        QCOMPARE(shown, (QStringList{"Simulating…", "7 of 7 leak (was 5)"}));
    }

    void theTowerToolShowsHeatAndAForecast() {
        Driver ui(defended({300, 380}));
        ui.key(Qt::Key_T);
        ui.hover({300, 170});
        QTRY_VERIFY2(ui.overlay().tag.startsWith("0 of 5 would leak · 6."), qPrintable(ui.overlay().tag));
        QVERIFY(ui.find("heatScale")->isVisible());
        QCOMPARE(ui.undoSteps(), 0);
        ui.key(Qt::Key_S);
        QVERIFY(!ui.find("heatScale")->isVisible());
    }

    void theTowerReportComparesAimsAndSeeksToMisses() {
        Level level = defended({300, 220});
        level.towerTypes.edit(0).aim = Aim::Direct;
        Driver ui(level);
        ui.showTab("Tower Report");
        clickRow(ui, "towerScores", 0);
        QVERIFY(ui.selection() == Selection{.towers = {0}});
        QTRY_COMPARE(cell(ui, "aims", 2, 1), "100%");
        QCOMPARE(cell(ui, "aims", 0, 1), cell(ui, "towerScores", 0, 2));
        clickRow(ui, "misses", 0);
        CHECK_WITHIN(0.002, ui.playback().time(), ui.preview().run().shots[0].ended);
    }

    void theWaveReportSeeksToALeak() {
        Driver ui(defended({300, 380}));
        ui.showTab("Wave Report");
        QCOMPARE(cell(ui, "waveResults", 0, 3), "5");
        clickRow(ui, "leaks", 2);
        CHECK_WITHIN(0.002, ui.playback().time(), 7);
        QCOMPARE(ui.preview().followed(), 2U);
    }

    void aClickOnTheBalancePlotTakesThatValue() {
        Driver ui(defended({300, 380}));
        ui.showTab("Balance");
        ui.type("sweepTo", "400");
        auto *plot = ui.find<Plot>("leaksByValue");
        QTRY_COMPARE(plot->cursor().shape(), Qt::PointingHandCursor);
        ui.mouse(QTest::MouseClick, plot, {plot->screenX(370), 50});
        QCOMPARE(ui.level().towerTypes[0].range, 370.0);
        QVERIFY(forecast(ui).endsWith("(was 5)"));
    }

    void aProblemSelectsWhatIsAtFault() {
        Driver ui(defended({300, 380}));
        ui.showTab("Problems");
        QTRY_VERIFY(cell(ui, "problems", 0, 0).contains("reaches no route"));
        clickRow(ui, "problems", 0);
        QVERIFY(ui.selection() == Selection{.towers = {0}});
    }

    void aPlaytestIsWonAndItsBuildOrderKept() {
        Driver ui(game());
        ui.key(Qt::Key_F5);
        QVERIFY(ui.level().towers.empty() && !ui.find("forecast")->isVisible());
        ui.click({300, 100});
        QCOMPARE(ui.overlay().tag, "Not on the route");
        ui.click({300, 170});
        ui.click({300, 170});
        QCOMPARE(ui.overlay().tag, "Needs 5 more gold");
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.text("purse"), "Gold 5 · Lives 3");

        ui.playback().seek(3);
        ui.click({300, 170});
        ui.playback().setRate(16);
        ui.mouse(QTest::MouseClick, ui.find("buy k"), {10, 10});
        ui.key(Qt::Key_Space);
        QTRY_VERIFY(ui.text("playtestHeadline").startsWith("You win"));
        ui.mouse(QTest::MouseClick, ui.find("keepBuild"), {10, 10});
        QVERIFY(ui.level().towers == (SharedList<Tower>{{.type = "k", .x = 300, .y = 170, .upgrades = {3}}}));
        QCOMPARE(ui.undoSteps(), 1);
    }

    void aPlaytestIsLostAndDiscarded() {
        Driver ui(game());
        ui.key(Qt::Key_F5);
        ui.playback().setRate(16);
        ui.mouse(QTest::MouseClick, ui.find("sendWaves"), {10, 10});
        QTRY_VERIFY(ui.text("playtestHeadline").startsWith("You lose"));
        ui.mouse(QTest::MouseClick, ui.find("discardBuild"), {10, 10});
        QVERIFY(ui.level() == game() && !ui.window.isWindowModified());
        QVERIFY(ui.window.commands()["selectTool"]->isChecked());
    }
};

QTEST_MAIN(WavesTest)
#include "waves_test.moc"
