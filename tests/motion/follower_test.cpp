#include "core/motion/follower.h"
#include "core/motion/journey.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

#include <set>

using namespace waymark;
using namespace waymark::test;

namespace {

using enum FollowerEvent::Kind;

const Route corner{.points = {{0, 0}, {100, 0}, {100, 100}}};

} // namespace

class FollowerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anyFrameRateGivesThePreviewedMotion() {
        Dice dice(5);
        for (int round = 0; round < 60; ++round) {
            const auto course = std::make_shared<const Course>(randomRoute(dice));
            const Gait gait = gaitOf(randomUnitType(dice));
            const auto end = static_cast<EndAction>(round % 4);
            const Journey journey(course, gait, end);
            std::set<std::size_t> pointCounts;
            for (const int rate : {30, 60, 144, 0}) {
                Follower follower(course, gait, end);
                std::size_t points = 0;
                for (int second = 1; second <= 30; ++second) {
                    for (double left = 1; left > 1e-12;) {
                        const double dt = std::min(left, rate > 0 ? 1.0 / rate : dice.between(0, 0.4));
                        points += std::ranges::count(follower.advance(dt), ReachedPoint, &FollowerEvent::kind);
                        left -= dt;
                    }
                    CHECK_WITHIN(1e-6, follower.state().position, journey.at(second).position);
                    CHECK_WITHIN(1e-6, follower.state().walked, journey.at(second).walked);
                    QCOMPARE(follower.state().direction, journey.at(second).direction);
                }
                pointCounts.insert(points);
            }
            QCOMPARE(pointCounts.size(), 1U);
        }
    }

    void oneLongFrameTellsAllThatHappened() {
        Follower follower(corner, {});
        const std::vector<FollowerEvent> expected{
            {ReachedPoint, 0, Direction::East, Action::Stand}, {ChangedAction, 0, Direction::East, Action::Walk},
            {ReachedPoint, 1, Direction::East, Action::Walk},  {ChangedDirection, 1, Direction::South, Action::Walk},
            {ReachedPoint, 2, Direction::South, Action::Walk}, {ChangedAction, 2, Direction::South, Action::Stand},
            {Finished, 2, Direction::South, Action::Stand}};
        QVERIFY(std::ranges::equal(follower.advance(10), expected));
        QVERIFY(follower.finished());
        QVERIFY(follower.advance(1).empty());
    }

    void aNewSpeedIsReachedAsTheGaitAllows() {
        Follower follower(Route{.points = {{0, 0}, {5000, 0}}}, {.accel = 100, .decel = 50});
        follower.advance(2);
        follower.setSpeed(200);
        CHECK_NEAR(follower.state().position.x, 150);
        follower.advance(1);
        CHECK_NEAR(follower.state().position.x, 300);
        QCOMPARE(follower.state().action, Action::Run);
        follower.setSpeed(0);
        follower.advance(60);
        CHECK_NEAR(follower.state().position.x, 700);
        QVERIFY(!follower.finished());
        follower.setSpeed(100);
        follower.advance(1);
        CHECK_NEAR(follower.state().position.x, 750);
    }

    void changingSpeedNeverMovesItOrRepeatsAPoint() {
        Dice dice(6);
        for (int round = 0; round < 100; ++round) {
            Route route = randomRoute(dice);
            route.closed = true;
            Follower follower(route, gaitOf(randomUnitType(dice)), EndAction::Loop);
            std::size_t next = 0;
            for (int i = 0; i < 150; ++i) {
                for (const FollowerEvent &event : follower.advance(dice.between(0, 0.5)))
                    if (event.kind == ReachedPoint)
                        QCOMPARE(event.point, next++ % route.points.size());
                const Vec2 before = follower.state().position;
                follower.setSpeed(dice.chance(0.2) ? 0 : dice.between(10, 400));
                CHECK_WITHIN(1e-5, follower.state().position, before);
            }
            QVERIFY(next > 0);
        }
    }

    void aWaitGoesOnThroughAChangeOfSpeed() {
        Follower follower(Route{.points = {{.wait = 2}, {500, 0}}}, {});
        follower.advance(1.5);
        follower.setSpeed(200);
        follower.advance(1);
        CHECK_NEAR(follower.state().position.x, 100);
    }

    void aNewRouteStartsAfresh() {
        Follower follower(corner, {});
        follower.advance(10);
        follower.setRoute({.points = {{0, 0}, {-100, 0}}});
        QCOMPARE(std::ranges::count(follower.advance(0.5), ChangedDirection, &FollowerEvent::kind), 1);
        CHECK_NEAR(follower.state().position, {-50, 0});
        QVERIFY(!follower.finished());
    }
};

QTEST_GUILESS_MAIN(FollowerTest)
#include "follower_test.moc"
