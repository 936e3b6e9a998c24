#include "core/analysis/problems.h"
#include "core/combat/simulate.h"
#include "core/level/error.h"
#include "core/level/route_shape.h"
#include "core/level/walls.h"
#include "core/motion/ways.h"
#include "editor/formats/moving_ai.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

#include <queue>

using namespace waymark;
using namespace waymark::test;

namespace {

Level maze(const SharedList<std::string> &rows) {
    return {.size = Vec2{static_cast<double>(rows[0].size()), static_cast<double>(rows.size())} * 32,
            .grid = {.blocked = rows}};
}

Level randomMaze(Dice &dice, int largest) {
    const double density = square(dice.between(0.05, 0.65));
    std::vector<std::string> rows(2 + dice.below(largest), std::string(2 + dice.below(largest), '.'));
    for (std::string &row : rows)
        std::ranges::generate(row, [&] { return dice.chance(density) ? '#' : '.'; });
    return maze(rows);
}

std::vector<double> dijkstra(const CellMap &map, Cell start) {
    std::vector<double> lengths(map.columns() * map.rows(), infinity);
    std::priority_queue<std::tuple<double, int, int>> open;
    for (open.emplace(0, start.x, start.y); !open.empty();) {
        const auto [negated, x, y] = open.top();
        open.pop();
        if (lengths[y * map.columns() + x] < infinity)
            continue;
        lengths[y * map.columns() + x] = -negated;
        for (const int dy : {-1, 0, 1})
            for (const int dx : {-1, 0, 1})
                if (!map.blocked({x + dx, y + dy}) && !map.blocked({x + dx, y}) && !map.blocked({x, y + dy}))
                    open.emplace(negated - std::hypot(dx, dy), x + dx, y + dy);
    }
    return lengths;
}

/// The distance to the nearest wall or edge.
double clearance(const Level &level, Vec2 place) {
    double least = std::min({place.x, place.y, level.size.x - place.x, level.size.y - place.y});
    for (int y = 0; y < std::ssize(level.grid.blocked); ++y)
        for (int x = 0; x < std::ssize(level.grid.blocked[y]); ++x)
            if (level.grid.blocked[y][x] == '#')
                least = std::min(least, distance(place, {std::clamp(place.x, 32.0 * x, 32.0 * x + 32),
                                                         std::clamp(place.y, 32.0 * y, 32.0 * y + 32)}));
    return least;
}

} // namespace

class WaysTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void smallMazesHaveKnownAnswers() {
        using enum WayStatus;
        const auto answer = [](const SharedList<std::string> &rows, Cell from, Cell to) {
            const Way way = navigatorOf(maze(rows), 0).find(centreOf(from, 32), centreOf(to, 32));
            return std::pair(way.status, qRound(way.length()));
        };
        QCOMPARE(answer({".#", ".."}, {0, 0}, {1, 1}), std::pair(Found, 64));
        QCOMPARE(answer({".#", "#."}, {0, 0}, {1, 1}), std::pair(Partial, 0));
        QCOMPARE(answer({".....", "...#.", "....."}, {0, 1}, {3, 1}), std::pair(Partial, 64));
        QCOMPARE(answer({"..."}, {1, 0}, {1, 0}), std::pair(Found, 0));
        QCOMPARE(answer({"..."}, {0, 0}, {900, -4}), std::pair(Partial, 64));
        QCOMPARE(answer({"##..."}, {0, 0}, {4, 0}), std::pair(Blocked, 0));
        QCOMPARE(answer({".....", ".###.", "....."}, {2, 0}, {2, 2}), std::pair(Found, 192));
    }

    void itAgreesWithDijkstra() {
        Dice dice(11);
        for (int round = 0; round < 150; ++round) {
            const Level level = randomMaze(dice, round % 10 == 0 ? 150 : 30);
            const CellMap map = wallsOf(level).walls();
            Navigator navigator = navigatorOf(level, 0);
            const auto anyCell = [&] { return Cell{dice.below(map.columns()), dice.below(map.rows())}; };
            const Cell start = anyCell();
            if (map.blocked(start))
                continue;
            const std::vector<double> lengths = dijkstra(map, start);
            for (int query = 0; query < 30; ++query) {
                const Cell goal = anyCell();
                std::pair best{infinity, infinity};
                for (int y = 0; y < map.rows(); ++y)
                    for (int x = 0; x < map.columns(); ++x)
                        if (const double length = lengths[y * map.columns() + x]; length < infinity)
                            best = std::min(best, {square(x - goal.x) + square(y - goal.y), length});
                const Way way = navigator.find(centreOf(start, 32), centreOf(goal, 32));
                QCOMPARE(way.status, best.first == 0 ? WayStatus::Found : WayStatus::Partial);
                CHECK_WITHIN(1e-6, way.length() / 32, best.second);
            }
        }
    }

    void noBodyEntersAWallOrLeavesTheGrid() {
        Dice dice(12);
        int found = 0;
        for (int round = 0; round < 300; ++round) {
            Level level = randomMaze(dice, 20);
            level.size = level.size - dice.place(20);
            const double radius = std::array{0.0, 9.0, 16.0, 21.0, 40.0}[round % 5];
            Navigator navigator = navigatorOf(level, radius);
            for (int query = 0; query < 12; ++query) {
                const Vec2 from{dice.between(0, level.size.x), dice.between(0, level.size.y)};
                const Vec2 to{dice.between(0, level.size.x), dice.between(0, level.size.y)};
                const Way way = navigator.find(from, to, query % 2 == 0);
                QVERIFY(way.points.front() == from);
                QCOMPARE(way.status == WayStatus::Blocked, clearance(level, from) < std::max(radius, 1e-9));
                QVERIFY(way.status != WayStatus::Found || way.points.back() == to);
                found += way.status == WayStatus::Found ? 1 : 0;
                for (std::size_t leg = 1; leg < way.points.size(); ++leg)
                    for (int step = 0; step <= 40; ++step)
                        QVERIFY(clearance(level, lerp(way.points[leg - 1], way.points[leg], step / 40.0)) >
                                std::max(0.0, radius - 1e-6));
            }
        }
        QVERIFY(found > 500);
    }

    void standingRoomIsExactlyWhereTheBodyFits() {
        Dice dice(13);
        for (int round = 0; round < 60; ++round) {
            const Terrain terrain = wallsOf(randomMaze(dice, 24));
            const double radius = round % 2 == 0 ? 8 * dice.below(12) : dice.between(0, 90);
            const CellMap room = terrain.standingRoom(radius);
            for (int y = 0; y < room.rows(); ++y)
                for (int x = 0; x < room.columns(); ++x)
                    QCOMPARE(room.blocked({x, y}), !terrain.fits(centreOf({x, y}, 32), radius));
        }
    }

    void aNavigateRouteGoesRoundTowersForItsWidestUnit() {
        Level level = armed(walker({{48, 48}, {.x = 240, .y = 48, .event = "there"}}), {{144, 48}});
        level.size = {288, 192};
        level.routes.edit(0).navigate = true;
        CHECK_NEAR(trackOf(walkedRoutes(level)[0].route).length(), 128 + 64 * std::numbers::sqrt2);
        QCOMPARE(walkedRoutes(level)[0].route.points.back().event, "there");
        level.unitTypes.edit(0).radius = 30;
        QVERIFY(trackOf(walkedRoutes(level)[0].route).length() > 240);
        QVERIFY(problemsOf(simulate(level)).empty());

        level.grid.blocked = {"", "", "", "....#"};
        QCOMPARE(problemsOf(simulate(level)).at(0).kind, "blocked");
    }

    void aDrawnRouteMayTouchAWallButNotCrossIt() {
        Level level = walker({{0, 32}, {200, 32}});
        level.grid.blocked = {"..#"};
        QVERIFY(problemsOf(simulate(level)).empty());
        level.grid.blocked = {"..#", "..#"};
        QCOMPARE(problemsOf(simulate(level)).at(0).kind, "crosses-wall");
    }

    void wallsStayWhenTheCellChanges() {
        const Level before = maze({".#", "#"});
        Level level = before;
        level.grid.cell = 16;
        keepWallsInPlace(level, before.grid);
        QVERIFY(level.grid.blocked == (SharedList<std::string>{"..##", "..##", "##", "##"}));
        const Grid fine = level.grid;
        level.grid.cell = 32;
        keepWallsInPlace(level, fine);
        QVERIFY(level == before);
    }

    void movingAiFilesAreRead() {
        const Level level =
            parseMovingAiMap("\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@G\r\nTSW\r\n\r\n");
        QVERIFY(level.grid.blocked == (SharedList<std::string>{".#.", "#.#"}));
        QVERIFY(parseScenario("version 1\n0\tmy map.map\t3\t2\t0\t0\t2\t1\t9\n", wallsOf(level).walls()).at(0).goal ==
                (Cell{2, 1}));
        for (const char *broken :
             {"", "height 2\nwidth 3\nmap\n...", "height 1\nwidth 3\nmap\n.?.", "height 9999\nwidth 1\nmap\n."})
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = parseMovingAiMap(broken));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 std::ignore = parseScenario("version 1\n0 m 3 2 0 0 3 1 9", wallsOf(level).walls()));
    }
};

QTEST_GUILESS_MAIN(WaysTest)
#include "ways_test.moc"
