#include "core/motion/journey.h"
#include "core/motion/pacing.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

using namespace waymark;
using namespace waymark::test;

namespace {

using enum Direction;

Journey walk(std::vector<Waypoint> points, UnitType type = {}, EndAction end = EndAction::Stop, bool closed = false) {
    const Level level = walker(std::move(points), std::move(type), end, closed);
    return journeyOf(level, level.spawns.front());
}

Vec2 xAndSpeed(const Journey &journey, double time) {
    return {journey.at(time).position.x, journey.at(time).speed};
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aWaypointIsReachedNotOvershot() {
        const Journey journey = walk({{0, 0}, {10, 0}}, {.speed = 180});
        CHECK_NEAR(journey.at(1.0 / 60).position.x, 3);
        QCOMPARE(journey.at(1.0 / 60).action, Action::Run);
        CHECK_NEAR(journey.at(3.0 / 60).position.x, 9);
        for (const double time : {4.0 / 60, 50.0})
            QVERIFY(
                journey.at(time) ==
                (MotionState{
                    .position = {10, 0}, .direction = East, .walked = 10, .along = 10, .course = &journey.course()}));
    }

    void noDistanceIsLostAtCorners() {
        const Journey journey = walk({{0, 0}, {10, 0}, {10, 10}, {20, 10}}, {.speed = 25});
        CHECK_NEAR(journey.at(0.4).position, {10, 0});
        QCOMPARE(journey.at(0.4).direction, South);
        CHECK_NEAR(journey.at(1).position, {15, 10});
        CHECK_NEAR(journey.at(1).walked, 25);
        QCOMPARE(journey.at(1).action, Action::Walk);
        QCOMPARE(nextPoint(journey.at(0.4)).index, 2U);
        CHECK_NEAR(nextPoint(journey.at(1)).distance, 5);
    }

    void accelerationIsExact() {
        const Journey journey = walk({{0, 0}, {1000, 0}}, {.speed = 200, .accel = 100});
        QCOMPARE(journey.at(0).action, Action::Stand);
        CHECK_NEAR(xAndSpeed(journey, 1), {50, 100});
        CHECK_NEAR(xAndSpeed(journey, 3), {400, 200});
        QCOMPARE(journey.at(3).action, Action::Run);
    }

    void tooShortToReachFullSpeed() {
        const Journey journey = walk({{0, 0}, {100, 0}}, {.speed = 200, .accel = 100, .decel = 100});
        CHECK_NEAR(xAndSpeed(journey, 1), {50, 100});
        CHECK_NEAR(xAndSpeed(journey, 1.5), {87.5, 50});
        CHECK_NEAR(xAndSpeed(journey, 2.01), {100, 0});
    }

    void brakesBeforeASlowLeg() {
        const Journey journey = walk({{0, 0}, {.x = 200, .speed = 0.5}, {400, 0}}, {.decel = 100});
        CHECK_NEAR(xAndSpeed(journey, 1.625), {162.5, 100});
        CHECK_NEAR(journey.at(1.875).speed, 75);
        CHECK_NEAR(xAndSpeed(journey, 2.125), {200, 50});
        CHECK_NEAR(xAndSpeed(journey, 3.125), {250, 50});
    }

    void repeatedPointsTakeNoTime() {
        const Journey journey = walk({{.speed = 0.01}, {0, 0}, {0, -100}, {0, -100}});
        QCOMPARE(journey.at(0).direction, North);
        CHECK_NEAR(journey.at(0.5).position.y, -50);
        QCOMPARE(journey.at(5).direction, North);
    }

    void aUnitThatCannotMoveStands() {
        QCOMPARE(walk({{5, 5}}, {}, EndAction::Loop).at(1).direction, South);
        const Journey still = walk({{40, 0}, {0, 0}}, {.speed = 0}, EndAction::Leak);
        CHECK_NEAR(xAndSpeed(still, 9), {40, 0});
        QCOMPARE(still.at(9).direction, West);
        QCOMPARE(still.leavesAt(), infinity);
    }

    void farFromTheOrigin() { CHECK_NEAR(walk({{1e6, 0}, {1e6 + 100, 0}}, {.speed = 1}).at(10).position.x, 1000010); }

    void facingIsKeptAtRest() { QCOMPARE(walk({{0, 0}, {-50, 50}}).at(9).direction, SouthWest); }

    void noDriftAtTheSeam() {
        const Journey journey = walk({{0, 0}, {103, 0}, {103, 103}, {0, 103}}, {.speed = 10}, EndAction::Loop, true);
        CHECK_NEAR(journey.at(40.2).position, {0, 10});
        QCOMPARE(journey.at(40.2).direction, North);
        CHECK_NEAR(journey.at(413).position, {10, 0});
        CHECK_NEAR(journey.at(413).walked, 4130);
    }

    void speedingUpCanTakeManyLaps() {
        const Journey journey = walk({{.event = "lap"}, {10, 0}}, {.speed = 1000, .accel = 0.5}, EndAction::Loop, true);
        CHECK_NEAR(journey.at(101).walked, 0.25 * 101 * 101);
        CHECK_NEAR(journey.at(101).position.x, 9.75);
        CHECK_NEAR(journey.at(3000).walked, 2e6);
        CHECK_TIME(journey.eventsUntil(20, 99).back().time, 20);
    }

    void thereAndBack() {
        const Journey journey = walk({{0, 0}, {80, 0}}, {.speed = 5}, EndAction::PingPong);
        CHECK_NEAR(journey.at(17).position.x, 75);
        QCOMPARE(journey.at(17).direction, West);
        CHECK_NEAR(journey.at(33).position.x, 5);
        CHECK_NEAR(journey.at(33).walked, 165);
        CHECK_TIME(journey.settlesAt(), 32);
    }

    void anOpenLoopStartsAgain() {
        const Journey journey = walk({{.wait = 1}, {100, 0}}, {}, EndAction::Loop);
        CHECK_NEAR(xAndSpeed(journey, 2.5), {0, 0});
        CHECK_NEAR(journey.at(3.5).walked, 150);
    }

    void aLeakBrakesOnlyToWait() {
        CHECK_TIME(walk({{0, 0}, {100, 0}}, {.decel = 100}, EndAction::Leak).leavesAt(), 1);
        CHECK_TIME(walk({{0, 0}, {.x = 100, .wait = 2}}, {.decel = 100}, EndAction::Leak).leavesAt(), 3.5);
    }

    void evenSpeedOnACurve() {
        const Journey journey = walk({{.out = {0, 100}}, {.x = 100, .in = {0, 100}}}, {.speed = 50});
        QCOMPARE(journey.at(0).direction, South);
        CHECK_NEAR(journey.at(1).position, {10.589254, 48.352395});
        CHECK_NEAR(journey.at(2).position, {50, 75});
        QCOMPARE(journey.at(9).direction, North);
        CHECK_NEAR(journey.at(9).walked, 200);
    }

    void waitsAndLooksRound() {
        const Journey journey = walk({{0, 0}, {.x = 100, .wait = 2, .face = North}, {100, 100}});
        QCOMPARE(journey.at(2).direction, North);
        QCOMPARE(journey.at(2).action, Action::Stand);
        CHECK_NEAR(journey.at(3.5).position, {100, 50});
    }

    void anEventFiresOnceAPass() {
        const auto events =
            walk({{0, 0}, {.x = 50, .event = "shout"}, {100, 0}}, {}, EndAction::PingPong).eventsUntil(3, 99);
        QCOMPARE(events.size(), 3U);
        CHECK_TIME(events.back().time, 2.5);
    }

    void noLimitIsEverBroken() {
        Dice dice(4);
        for (int round = 0; round < 200; ++round) {
            const auto course = std::make_shared<const Course>(randomRoute(dice));
            const Gait gait = gaitOf(randomUnitType(dice));
            const Journey journey(course, gait, round % 2 == 0 ? EndAction::PingPong : EndAction::Loop);
            constexpr double step = 0.02;
            for (int i = 0; i < 2500; ++i) {
                const MotionState before = journey.at(i * step);
                const MotionState after = journey.at((i + 1) * step);
                const std::size_t count = course->route.points.size();
                const std::size_t leg =
                    (nextPoint(before).index + (before.travel == Travel::Forward ? count - 1 : 0)) % count;
                QVERIFY(before.speed <= gait.speed * course->route.points[leg].speed + 1e-6);
                QVERIFY(after.speed - before.speed <= gait.accel * step + 1e-6);
                QVERIFY(before.speed - after.speed <= gait.decel * step + 1e-6);
                QVERIFY(journey.topSpeed() == infinity ||
                        distance(before.position, after.position) <= after.walked - before.walked + 0.002);
                if (before.speed > 1)
                    CHECK_TIME(journey.ageAt(before.walked), i * step);
            }
        }
    }

    void theSpeedIsSolvedForAnArrivalTime() {
        const Course course(Route{.points = {{0, 0}, {.x = 300, .wait = 1}, {600, 0}}});
        Gait gait{.accel = 200, .decel = 150};
        gait.speed = speedToArrive(course, gait, EndAction::Stop, 2, 9).value_or(0);
        CHECK_TIME(arrivalTimes(course, gait, EndAction::Stop).back(), 9);
        QVERIFY(!speedToArrive(course, gait, EndAction::Stop, 2, 2));
    }
};

QTEST_GUILESS_MAIN(JourneyTest)
#include "journey_test.moc"
