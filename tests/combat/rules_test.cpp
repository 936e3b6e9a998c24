#include "core/combat/events.h"
#include "core/combat/simulate.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

using namespace waymark;
using namespace waymark::test;

namespace {

using EventType::Build, EventType::Hit, EventType::Kill, EventType::Leak, EventType::Miss, EventType::Upgrade;

struct Fight {
    Fight(const Level &level, double until) : run(simulate(level, {.until = until})), events(eventsOf(run)) {}

    [[nodiscard]] Event first(EventType type) const {
        const auto found = std::ranges::find(events, type, &Event::type);
        return found == events.end() ? Event{.time = infinity} : *found;
    }
    [[nodiscard]] Vec2 velocity() const { return first(EventType::Shot).velocity.value_or(Vec2{}); }
    [[nodiscard]] QList<int> milliseconds(EventType type) const {
        QList<int> times;
        for (const Event &event : events)
            if (event.type == type)
                times << qRound(event.time * 1000);
        return times;
    }

    Run run;
    std::vector<Event> events;
};

Level wave() {
    Level level = walker({{0, 0}, {500, 0}}, {.health = 10, .bounty = 7});
    level.spawns = {{"u", "r", 0, 5, 0.2, EndAction::Leak}};
    return level;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBulletFliesAtItsOwnSpeed() {
        const Fight fight(armed(walker({{10, 10}}, {.radius = 1}), {{30, 20}}, {.aim = Aim::Direct}), 0.5);
        CHECK_NEAR(fight.velocity(), {-268.328, -134.164});
        CHECK_TIME(fight.first(Hit).time, 21.36068 / 300);
    }

    void aFastBulletDoesNotTunnel() {
        const Fight fight(armed(walker({{125, 0}}, {.radius = 8}), {{0, 0}}, {.bulletSpeed = 3000}), 0.5);
        CHECK_TIME(fight.first(Hit).time, 0.039);
        CHECK_NEAR(fight.first(Hit).position, {117, 0});
    }

    void theRateOfFireIsExact() {
        QCOMPARE(Fight(armed(walker({{100, 0}}), {{0, 0}}, {.reload = 0.11}), 9.95).run.score.shots, 91U);
    }

    void itFiresAsTheUnitEntersRange() {
        const Fight fight(armed(walker({{-300, 90}, {300, 90}}), {{0, 0}}), 9);
        QCOMPARE(fight.milliseconds(EventType::Shot), (QList{1800, 2800, 3800}));
        QCOMPARE(fight.run.score.hits, 3U);
    }

    void eachAimTreatsACrossingUnitItsOwnWay() {
        const auto crossing = [](Aim aim) {
            return Fight(armed(walker({{100, 0}, {100, 2000}}, {.speed = 120, .radius = 5}), {{0, 0}}, {.aim = aim}),
                         5);
        };
        CHECK_NEAR(crossing(Aim::Direct).velocity(), {300, 0});
        CHECK_TIME(crossing(Aim::Direct).first(Miss).time, 1.5);
        CHECK_NEAR(crossing(Aim::Direct).first(Miss).position, {450, 0});
        CHECK_NEAR(crossing(Aim::Lead).velocity(), {299.94, 5.9988});
        QCOMPARE(crossing(Aim::Lead).run.score.hits, 0U);
        QCOMPARE(crossing(Aim::Homing).run.score.hits, 1U);
    }

    void interceptsAtEqualSpeeds() {
        const Fight fight(armed(walker({{100, 0}, {-500, 800}}), {{0, 0}}, {.bulletSpeed = 100, .aim = Aim::Intercept}),
                          0.9);
        CHECK_NEAR(fight.velocity(), {60, 80});
        QCOMPARE(fight.run.score.hits, 1U);
    }

    void interceptsRoundACornerEvenWithNoRadius() {
        const Level level = walker({{120, 60}, {120, 120}, {400, 120}}, {.speed = 50, .radius = 0});
        const Fight fight(armed(level, {{0, 0}}, {.reload = 9, .bulletSpeed = 100, .aim = Aim::Intercept}), 5);
        CHECK_NEAR(fight.velocity(), {80, 60});
        QCOMPARE(fight.run.score.hits, 1U);
    }

    void withNoInterceptItFiresDirect() {
        const Fight fight(armed(walker({{100, 0}, {100, 9000}}, {.speed = 200}), {{0, 0}},
                                {.bulletSpeed = 100, .aim = Aim::Intercept}),
                          5);
        CHECK_NEAR(fight.velocity(), {100, 0});
        QCOMPARE(fight.run.score.missed, 1U);
    }

    void aLongChaseIsPlannedInParts() {
        const Fight fight(
            armed(walker({{100, 0}, {9000, 0}}), {{0, 0}}, {.reload = 99, .bulletSpeed = 104, .reach = 5000}), 30);
        CHECK_TIME(fight.first(Hit).time, 22);
    }

    void aFastUnitOnATinyLoopCostsNoMoreThanAnyOther() {
        const Level level = armed(walker({{0, 0}, {1, 0}}, {.speed = 1e6}, EndAction::Loop, true), {{100, 0}});
        QCOMPARE(simulate(level, {.until = 3600}).score.hits, 3600U);
    }

    void aUnitDiesAndPaysOnce() {
        Level level = armed(walker({{0, 0}}, {.health = 10, .bounty = 5}), {{100, 0}, {0, 100}, {-102, 0}});
        level.gold = 0;
        const Run run = Fight(level, 5).run;
        QCOMPARE((QList{run.score.shots, run.score.hits, run.score.missed, run.score.wasted, run.score.kills}),
                 (QList<std::size_t>{3, 1, 2, 2, 1}));
        QCOMPARE(run.gold, 5.0);
        QCOMPARE(run.towers[0].score.damage, 10.0);
        QCOMPARE(run.towers[1].score.damage, 0.0);
    }

    void firstMeansLeastDistanceLeft() {
        Level level = armed(walker({{-600, 100}, {400, 100}}), {{0, 0}});
        level.routes.edit().push_back({"short", {{-150, -100}, {150, -100}}});
        level.spawns.edit().push_back({"u", "short", 4.5});
        level.towers.edit(0).at = 6;
        QCOMPARE(Fight(level, 6.1).first(EventType::Shot).unit, 1U);
        level.towerTypes.edit(0).target = Targeting::Last;
        QCOMPARE(Fight(level, 6.1).first(EventType::Shot).unit, 0U);
    }

    void unitsThatCanDieComeFirst() {
        Level level = armed(walker({{100, 0}}), {{0, 0}});
        level.unitTypes.edit().push_back({.name = "grunt", .health = 10});
        level.spawns.edit().push_back({"grunt", "r"});
        const Run run = Fight(level, 1.1).run;
        QCOMPARE(run.shots.at(0).target, 1U);
        QCOMPARE(run.shots.at(1).target, 0U);
    }

    void aSlowDelaysTheLeak() {
        const Level level = armed(walker({{0, 0}, {1000, 0}}, {}, EndAction::Leak), {{5, 0}},
                                  {.reload = 99, .slow = 0.5, .slowFor = 2});
        CHECK_TIME(Fight(level, 20).first(Leak).time, 11);
    }

    void theStrongestSlowInForceCounts() {
        UnitClock clock(0);
        clock.slow(0, 0.5, 4);
        clock.slow(1, 0.25, 2);
        QCOMPARE(clock.slow(1.5, 0.75, 3), infinity);
        clock.slow(3, 0.75, 6);
        CHECK_TIME(clock.age(7), 0.5 + 0.25 + 1 + 1.5 + 1);
        CHECK_TIME(clock.timeAt(0.75), 2);
    }

    void leaksCostLives() {
        Level level = wave();
        level.lives = 20;
        QCOMPARE(Fight(level, 20).milliseconds(Leak), (QList{5000, 5200, 5400, 5600, 5800}));
        QCOMPARE(Fight(level, 20).run.lives(), 15);
    }

    void splashHitsThoseNearTheTarget() {
        const Run run = Fight(armed(wave(), {{400, 0}}, {.reload = 99, .splash = 45}), 20).run;
        QCOMPARE((QList{run.score.shots, run.score.kills, run.leaked}), (QList<std::size_t>{1, 3, 2}));
    }

    void aPurchaseWaitsForGold() {
        Level level = armed(wave(), {{-100, 0}, {9000, 0}}, {.reload = 99, .bulletSpeed = 188, .cost = 10});
        level.gold = 13;
        QCOMPARE(Fight(level, 20).milliseconds(Build), (QList{0, 1000}));
        QCOMPARE(Fight(level, 20).run.gold, 0.0);
    }

    void anUpgradeChangesTheTypeAndKeepsTheReload() {
        Level level = armed(walker({{100, 0}}), {{0, 0}}, {.reload = 2, .upgrade = "fast"});
        level.towerTypes.edit().push_back({.name = "fast", .reload = 0.5});
        level.towers.edit(0).upgrades = {1};
        QCOMPARE(Fight(level, 3).milliseconds(EventType::Shot), (QList{0, 2000, 2500, 3000}));
        QCOMPARE(Fight(level, 3).first(Upgrade).name, "fast");
    }

    void oneInstantHasAFixedOrder() {
        Level level = armed(walker({{0, 0}}, {.health = 10}), {{1, 0}, {2, 0}});
        QList<EventType> order;
        for (const Event &event : Fight(level, 0).events)
            order << event.type;
        QCOMPARE(order, (QList{EventType::Spawn, Build, Build, EventType::Shot, Hit, Kill}));
    }

    void aUnitIsNotFiredAtAsItLeaks() {
        QCOMPARE(Fight(armed(walker({{0, 0}, {100, 0}}, {}, EndAction::Leak), {{50, 50}}), 5).run.score.shots, 1U);
    }

    void aRunFindsItsOwnEnd() {
        CHECK_TIME(simulate(wave()).duration, 5.8);
        CHECK_TIME(simulate(walker({{0, 0}, {100, 0}}, {}, EndAction::PingPong)).duration, 60);
        CHECK_TIME(simulate(walker({{0, 0}, {5000, 0}}, {}, EndAction::PingPong)).duration, 100);
        CHECK_TIME(simulate(armed(walker({{112, 0}}), {{0, 0}})).duration, 1.0 / 3);
        CHECK_TIME(simulate(armed(walker({{112, 0}}, {.health = 30}), {{0, 0}})).duration, 2 + 1.0 / 3);
        CHECK_TIME(simulate(armed(walker({{112, 0}}, {.health = 1e6}), {{0, 0}})).duration, 60 + 1.0 / 3);
        CHECK_TIME(simulate({}).duration, 0);
    }

    void aRunPastTheLimitSaysSo() {
        QVERIFY(simulate(walker({{0, 0}, {1e6, 0}}, {.speed = 1})).limitPassed.value_or("").find("24 hours") !=
                std::string::npos);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
