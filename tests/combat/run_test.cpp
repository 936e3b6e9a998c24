#include "core/combat/frame.h"
#include "core/combat/simulate.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"
#include "tests/support/stepped_run.h"

using namespace waymark;
using namespace waymark::test;

namespace {

bool same(const Run &run, const SteppedResult &stepped) {
    const auto sameScore = [](const TowerRecord &tower, const Score &score) {
        return tower.score.shots == score.shots && tower.score.hits == score.hits &&
               tower.score.missed == score.missed && tower.score.kills == score.kills &&
               std::abs(tower.score.damage - score.damage) < 1e-6;
    };
    const auto sameTime = [](const Shot &shot, double time) { return std::abs(shot.fired - time) < 0.002; };
    return run.spawned == stepped.spawned && run.leaked == stepped.leaked &&
           std::abs(run.gold.value_or(0) - stepped.gold.value_or(0)) < 1e-6 &&
           std::ranges::equal(run.towers, stepped.towers, sameScore) &&
           std::ranges::equal(run.shots, stepped.shotTimes, sameTime);
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void itAgreesWithAFinelySteppedLoop() {
        const int levels = std::max(30, qEnvironmentVariableIntValue("WAYMARK_RANDOM_LEVELS"));
        for (int seed = 0; seed < levels; ++seed) {
            Dice dice(seed);
            const Level level = randomLevel(dice);
            const Run run = simulate(level, {.until = 12});
            // A graze or a near tie can fall either way at one step size, but not at all of them.
            const bool agrees = std::ranges::any_of(
                std::array{2e-4, 2e-5, 3e-6}, [&](double step) { return same(run, steppedRun(level, 12, step)); });
            QVERIFY2(agrees, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void everyShotAndUnitIsAccountedFor() {
        for (int seed = 100; seed < 250; ++seed) {
            Dice dice(seed);
            const Level level = randomLevel(dice);
            const Run whole = simulate(level);
            const double time = dice.between(0, whole.duration);
            const Run part = simulate(level, {.until = time});
            const Frame frame = frameAt(whole, time);
            QCOMPARE(part.score.shots, part.score.hits + part.score.missed + frame.bullets.size());
            QCOMPARE(part.spawned, part.score.kills + part.leaked + frame.units.size());
            QCOMPARE(frame.killed, part.score.kills);
            QCOMPARE(frame.lives, part.lives());
            CHECK_NEAR(frame.gold.value_or(0), part.gold.value_or(0));
        }
    }

    void seekingGivesTheFrameThatPlayingReaches() {
        for (int seed = 300; seed < 360; ++seed) {
            Dice dice(seed);
            const Level level = randomLevel(dice);
            const double time = dice.between(2, 12);
            const Frame sought = frameAt(simulate(level, {.until = 30}), time);
            const Frame played = frameAt(simulate(level, {.until = time}), time);
            QCOMPARE(sought.units.size(), played.units.size());
            QCOMPARE(sought.bullets.size(), played.bullets.size());
            for (std::size_t i = 0; i < sought.units.size(); ++i) {
                CHECK_WITHIN(1e-6, sought.units[i].motion.position, played.units[i].motion.position);
                QCOMPARE(sought.units[i].health, played.units[i].health);
            }
            for (std::size_t i = 0; i < sought.bullets.size(); ++i)
                CHECK_WITHIN(1e-4, sought.bullets[i].position, played.bullets[i].position);
            for (std::size_t i = 0; i < sought.towers.size(); ++i)
                CHECK_WITHIN(1e-6, sought.towers[i].heading, played.towers[i].heading);
        }
    }

    void aTurretFollowsItsTargetAndThenHoldsStill() {
        const Run run = simulate(armed(walker({{-300, 90}, {300, 90}}), {{0, 0}}));
        CHECK_NEAR(frameAt(run, 1).towers[0].heading, {0, -1});
        CHECK_NEAR(frameAt(run, 3).towers[0].heading, {0, 1});
        QCOMPARE(frameAt(run, 3).towers[0].target, 0U);
        for (const double time : {4.21, 6.0}) {
            CHECK_NEAR(frameAt(run, time).towers[0].heading, {0.8, 0.6});
            QVERIFY(!frameAt(run, time).towers[0].target);
        }
    }

    void aTurretAimsAtTheUnitThatIsThenShot() {
        for (int seed = 400; seed < 440; ++seed) {
            Dice dice(seed);
            const Run run = simulate(randomLevel(dice), {.until = 12});
            for (const Shot &shot : run.shots) {
                const bool somethingLanded = std::ranges::any_of(
                    run.shots, [&](const Shot &other) { return std::abs(other.ended - shot.fired) < 1e-6; });
                QVERIFY(somethingLanded || frameAt(run, shot.fired).towers[shot.tower].target == shot.target);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "run_test.moc"
