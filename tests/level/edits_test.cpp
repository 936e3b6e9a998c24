#include "core/level/edits.h"
#include "core/level/fragment.h"
#include "core/level/level_json.h"
#include "core/level/point_edits.h"
#include "core/level/presets.h"
#include "core/level/reshaping.h"
#include "core/level/route_shape.h"
#include "core/level/splicing.h"
#include "editor/document/document.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

#include <QSignalSpy>

#include "core/level/difference.h"
#include <numeric>

using namespace waymark;
using namespace waymark::test;

namespace {

double worstGap(const Route &a, const Route &b) {
    const Track first = trackOf(a);
    const Track second = trackOf(b);
    double worst = 0;
    for (int i = 0; i <= 200; ++i)
        worst = std::max(worst, distance(first.at(first.length() * i / 200).position,
                                         second.at(second.length() * i / 200).position));
    return worst;
}

std::vector<std::size_t> allOf(const Route &route) {
    std::vector<std::size_t> points(route.points.size());
    std::iota(points.begin(), points.end(), 0);
    return points;
}

void editAtRandom(Dice &dice, Level &level, Selection &selection) {
    if (level.routes.size() < 2) {
        addRoute(level, randomRoute(dice));
        return;
    }
    const std::size_t index = dice.below(level.routes.size());
    const std::size_t other = (index + 1) % level.routes.size();
    Route &route = level.routes.edit(index);
    const PointRef point{index, static_cast<std::size_t>(dice.below(route.points.size()))};
    const Selection some = selectionIn(level, Bounds::around(dice.place(400), dice.place(400)));
    const std::vector<std::function<void()>> edits{
        [&] { applyTransform(level, some, {turnOf(30), turnOf(120), {200, 200}, dice.place(9)}); },
        [&] { remove(level, some); },
        [&] { selection = merge(level, fragmentOf(level, some), dice.place(50)); },
        [&] { setKind(route, point.point, static_cast<PointKind>(dice.below(3))); },
        [&] { reverse(route); },
        [&] { setClosed(level, index, !route.closed); },
        [&] { simplify(route, allOf(route), 20); },
        [&] { roundCorners(route, allOf(route), 20); },
        [&] { addWave(level, index, "tank"); },
        [&] { makeUnique(level, addTower(level, "frost", dice.place(400))); },
        [&] {
            if (point.point < legCount(route))
                insertPoint(route, point.point, 0.5);
        },
        [&] {
            if (canSplit(level, point))
                split(level, point);
        },
        [&] {
            if (!route.closed && !level.routes[other].closed)
                join(level, index, other);
        }};
    edits[dice.below(edits.size())]();
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void insertingKeepsTheShapeAndPace() {
        Dice dice(8);
        for (int round = 0; round < 300; ++round) {
            const Route before = randomRoute(dice);
            Route after = before;
            const std::size_t leg = dice.below(legCount(before));
            const std::size_t added = insertPoint(after, leg, dice.between(0.05, 0.95));
            QCOMPARE(after.points[added].speed, before.points[leg].speed);
            QVERIFY(worstGap(before, after) < 0.003);
        }
    }

    void reversingWalksTheSameWayBack() {
        Dice dice(9);
        for (int round = 0; round < 100; ++round) {
            const Route before = randomRoute(dice);
            Route after = before;
            reverse(after);
            const Track track = trackOf(before);
            CHECK_NEAR(trackOf(after).at(track.length() * 0.3).position, track.at(track.length() * 0.7).position);
            QCOMPARE(after.points[legCount(after) - 1].speed, before.points[0].speed);
            reverse(after);
            QVERIFY(after == before);
        }
    }

    void splittingAndJoiningKeepTheShape() {
        Level level = walker({{0, 0}, {100, 80, true}, {200, 0, true}, {300, 90}});
        const Route whole = level.routes[0];
        split(level, {0, 1});
        QCOMPARE(level.routes.size(), 2U);
        QCOMPARE(join(level, 0, 1), 0U);
        QCOMPARE(level.routes[0].points.size(), 4U);
        QCOMPARE(level.spawns.size(), 1U);
        QVERIFY(worstGap(whole, level.routes[0]) < 0.003);
    }

    void roundingACornerMakesAnArc() {
        Route route{.points = {{0, 0}, {.x = 100, .event = "turn"}, {100, 100}}};
        roundCorners(route, allOf(route), 40);
        CHECK_WITHIN(0.03, trackOf(route).length(), 120 + 20 * std::numbers::pi);
        QCOMPARE(route.points[1].event, "turn");
    }

    void simplifyingKeepsPointsThatDoSomething() {
        Route route{.points = {{0, 0}, {50, 1}, {.x = 100, .wait = 1}, {150, -1}, {200, 0}, {200, 100}}};
        simplify(route, allOf(route), 2);
        QVERIFY(route.points == (SharedList<Waypoint>{{0, 0}, {.x = 100, .wait = 1}, {200, 0}, {200, 100}}));
    }

    void simplifyingACurveKeepsNearIt() {
        Route before;
        for (int i = 0; i <= 40; ++i)
            before.points.edit().push_back({i * 15.0, 90 * std::sin(i / 6.0), true});
        Route after = before;
        simplify(after, allOf(after), 2);
        QVERIFY(after.points.size() <= 8);
        QVERIFY(worstGap(before, after) < 3);
    }

    void deletingTakesAlongWhatDependsOnIt() {
        Level level = armed(walker({{0, 0}}), {{5, 5}}, {.upgrade = "next"});
        level.towerTypes.edit().push_back({.name = "next"});
        level.towers.edit(0).upgrades = {4};
        remove(level, {.points = {{0, 0}}, .towerTypes = {1}});
        QVERIFY(level.routes.empty() && level.spawns.empty());
        QVERIFY(level.towers[0].upgrades.empty() && level.towerTypes[0].upgrade.empty());
    }

    void pastingSharesAlikeTypesAndRenamesOthers() {
        Level level = armed(walker({{0, 0}, {10, 0}}), {{5, 5}});
        const Level fragment = fragmentOf(level, everythingIn(level));
        level.towerTypes.edit(0).range = 99;
        const Selection added = merge(level, fragment, {100, 0});
        QVERIFY(added == (Selection{.routes = {1}, .towers = {1}}));
        QCOMPARE(level.unitTypes.size(), 1U);
        QCOMPARE(level.spawns[1].route, "r 2");
        QCOMPARE(level.towers[1].type, "k 2");
        CHECK_NEAR(level.towers[1].position(), {105, 5});
    }

    void anySequenceOfEditsUndoesToAnEqualLevel() {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Document document;
            const QSignalSpy refusals(&document, &Document::refused);
            document.replace(randomLevel(dice));
            std::vector<Level> history{document.level()};
            for (int step = 0; step < 40; ++step) {
                document.edit("Edit",
                              [&](Level &level, Selection &selection) { editAtRandom(dice, level, selection); });
                QVERIFY(parseLevel(levelJson(document.level())) == document.level());
                if (document.level() != history.back())
                    history.push_back(document.level());
            }
            QVERIFY(refusals.empty());
            QCOMPARE(document.history().count() + 1U, history.size());
            for (auto level = history.rbegin(); level != history.rend(); ++level, document.undo())
                QVERIFY(document.level() == *level);
            QVERIFY(!document.modified());
            for (auto level = history.begin(); level != history.end(); ++level, document.redo())
                QVERIFY(document.level() == *level);
        }
    }

    void aDifferenceGivesEitherLevelFromTheOther() {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Level level = randomLevel(dice);
            Selection selection;
            for (int step = 0; step < 20; ++step) {
                const Level before = level;
                editAtRandom(dice, level, selection);
                const Difference difference(before, level);
                QVERIFY(difference.undone(level) == before && difference.redone(before) == level);
            }
        }
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
