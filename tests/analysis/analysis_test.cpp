#include "core/analysis/coverage.h"
#include "core/analysis/problems.h"
#include "core/analysis/report.h"
#include "core/analysis/sweep.h"
#include "core/combat/simulate.h"
#include "core/level/error.h"
#include "editor/formats/registry.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

#include <QDir>

using namespace waymark;
using namespace waymark::test;

namespace {

Level wave() {
    Level level = walker({{0, 0}, {500, 0}}, {.health = 10, .bounty = 7});
    level.spawns = {{"u", "r", 0, 5, 1, EndAction::Leak}};
    return level;
}

QStringList kindsIn(const Level &level) {
    QStringList kinds;
    for (const Problem &problem : problemsOf(simulate(level)))
        kinds << QString::fromStdString(std::string(problem.kind));
    return kinds;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void coverageCountsTheTowersThatReach() {
        const Level level = armed(wave(), {{200, 90}, {300, 90}});
        const std::vector<CoveredStretch> stretches = coverageOf(trackOf(level.routes[0]), level);
        QCOMPARE(stretches.size(), 3U);
        CHECK_NEAR(Vec2(stretches[1].along.begin, stretches[1].along.end), {180, 320});
        QCOMPARE(stretches[1].towers, 2);
        CHECK_NEAR(stretches[2].along.end, 420);
    }

    void heatIsTheTimeWithAUnitInRange() {
        const HeatMap map = heatMapOf(simulate(wave()), 150);
        // One unit takes 2.4 s to cross, and the last is 4 s behind the first.
        CHECK_WITHIN(0.1, map.at({250, 90}), 6.4);
        QCOMPARE(map.at({250, 170}), 0.0);
    }

    void goldAndLivesAreFollowed() {
        Level level = armed(wave(), {{250, 90}}, {.reload = 2.5, .cost = 20});
        level.gold = 25;
        level.lives = 9;
        const Run run = simulate(level);
        QCOMPARE(goldOverTime(run).at(1).y, 5.0);
        QCOMPARE(goldOverTime(run).back().y, run.gold);
        QCOMPARE(livesOverTime(run).back().y, 9.0 - static_cast<double>(run.leaked));
        QCOMPARE(waveResults(run)[0].leaked + waveResults(run)[0].killed, 5U);
    }

    void aimsAreComparedForOneTowerAlone() {
        Level level =
            armed(walker({{100, 0}, {100, 2000}}, {.speed = 120, .radius = 5}), {{0, 0}, {200, 0}}, {.upgrade = "k"});
        level.towers.edit(0).upgrades = {0};
        QList<std::size_t> hits;
        for (const Score &score : compareAims(level, 0))
            hits << score.hits;
        QCOMPARE(hits, (QList<std::size_t>{0, 0, 1, 1}));
    }

    void eachKindOfProblemIsFound() {
        QVERIFY(kindsIn(armed(wave(), {{250, 90}})).empty());
        QCOMPARE(kindsIn(armed(wave(), {{250, 900}})), QStringList{"no-route"});
        QCOMPARE(kindsIn(armed(wave(), {{250, 90}}, {.bulletSpeed = 5})), QStringList{"slow-bullet"});
        QCOMPARE(kindsIn(armed(walker({{100, 0}, {100, 2000}}, {.radius = 2}), {{0, 0}}, {.aim = Aim::Direct})),
                 QStringList{"never-hits"});
        Level poor = armed(wave(), {{250, 90}}, {.cost = 50});
        poor.gold = 10;
        poor.lives = 5;
        QCOMPARE(kindsIn(poor), (QStringList{"leaks", "never-bought"}));
        QCOMPARE(problemsOf(simulate(wave()), 4).size(), 1U);
        QVERIFY(problemsOf(simulate(wave()), 5).empty());
    }

    void aSweepGivesWhatSingleRunsDo() {
        Level level = armed(wave(), {{250, 90}});
        level.towerTypes.edit(0).name = level.towers.edit(0).type = "mk.2";
        const std::array variations{Variation{findKnob(level, "spawns.0.count"), stepsBetween(2, 8, 3)},
                                    Variation{findKnob(level, "towerTypes.mk.2.reload"), stepsBetween(0.1, 3.1, 0.1)}};
        std::size_t told = 0;
        const std::vector<SweepRow> rows =
            sweep(level, variations, [&](std::size_t done, std::size_t) { told = done; });
        QCOMPARE(rows.size(), 93U);
        QCOMPARE(told, 93U);
        QVERIFY(rows[2].values == (std::vector{2.0, 0.3}));
        for (const SweepRow &row : rows) {
            level.spawns.edit(0).count = static_cast<int>(row.values[0]);
            level.towerTypes.edit(0).reload = row.values[1];
            QCOMPARE(row.leaked, simulate(level).leaked);
        }
    }

    void aWrongKeyOrValueIsRefused() {
        for (const char *key :
             {"unitTypes.x.speed", "unitTypes.u.name", "units.u.speed", "spawns.1.count", "speed", ""})
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = findKnob(wave(), key));
        const std::array halves{Variation{findKnob(wave(), "spawns.0.count"), {1.5}}};
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = sweep(wave(), halves, {}));
        QCOMPARE(findKnob(wave(), "routes.r.points.1.x").value, 500.0);
        QVERIFY(stepsBetween(0, 1, 0).empty());
    }

    void theSamplesHaveNoProblems() {
        const QFileInfoList samples = QDir(":/samples").entryInfoList();
        QVERIFY(samples.size() >= 3);
        for (const QFileInfo &sample : samples)
            QCOMPARE(kindsIn(loadLevel(sample.filePath())), QStringList());
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
