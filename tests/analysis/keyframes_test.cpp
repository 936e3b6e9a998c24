#include "core/analysis/keyframes.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

using namespace waymark;
using namespace waymark::test;

class KeyframesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aReplayStaysWithinItsTolerance() {
        Dice dice(14);
        for (int round = 0; round < 120; ++round) {
            const Journey journey(std::make_shared<const Course>(randomRoute(dice)), gaitOf(randomUnitType(dice)),
                                  static_cast<EndAction>(round % 4));
            UnitClock clock(3);
            clock.slow(4, 0.4, 6);
            const Trajectory unit{journey, clock};
            const double tolerance = round % 3 == 0 ? usualKeyTolerance : dice.between(0.05, 3);
            const Keyframes keys = bake(unit, {3, 28}, tolerance);
            QVERIFY(keys.positionAt(0) == unit.position(3));
            int otherPoses = 0;
            for (int i = 0; i < 1500; ++i) {
                const double time = dice.between(0, 25);
                const MotionState state = unit.at(3 + time);
                CHECK_WITHIN(tolerance, keys.positionAt(time), state.position);
                otherPoses +=
                    keys.poseAt(time).direction != state.direction || keys.poseAt(time).action != state.action ? 1 : 0;
            }
            QCOMPARE(otherPoses, 0);
        }
    }

    void straightLegsNeedOnlyTheirCorners() {
        const Level level = walker({{0, 0}, {50, 0}, {100, 0}, {100, 100}});
        const Journey journey = journeyOf(level, level.spawns[0]);
        const UnitClock clock(0);
        const Keyframes keys = bake({journey, clock}, {0, 2});
        QCOMPARE(keys.x.size(), 3U);
        QCOMPARE(keys.y.size(), 3U);
        QCOMPARE(keys.poses.size(), 3U);
        CHECK_TIME(keys.poses[1].time, 1);
        QCOMPARE(keys.poses[2].action, Action::Stand);
        QCOMPARE(bakeAtRate({journey, clock}, {0, 2}, 30).x.size(), 61U);
    }

    void aTurnFromSevenToZeroPassesThroughNothing() {
        const Level level = walker({{100, 100}, {0, 0}, {0, -100}});
        const Journey journey = journeyOf(level, level.spawns[0]);
        const UnitClock clock(0);
        const Keyframes keys = bake({journey, clock}, {0, 2});
        QCOMPARE(keys.poses.size(), 2U);
        QCOMPARE(keys.poseAt(1.41).direction, Direction::NorthWest);
        QCOMPARE(keys.poseAt(1.42).direction, Direction::North);
    }
};

QTEST_GUILESS_MAIN(KeyframesTest)
#include "keyframes_test.moc"
