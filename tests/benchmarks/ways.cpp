#include "core/motion/ways.h"
#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "editor/formats/moving_ai.h"
#include "editor/formats/registry.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/levels.h"

#include <QElapsedTimer>
#include <QFileInfo>

#if __has_include(<boost/graph/astar_search.hpp>)
#define WAYMARK_HAS_BOOST
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#endif

namespace waymark::bench {
namespace {

#ifdef WAYMARK_HAS_BOOST
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double, boost::no_property,
                                                 std::uint32_t, std::uint32_t>;

struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
    std::size_t goal = 0;

    void examine_vertex(std::size_t vertex, const Graph & /*graph*/) const { // NOLINT(readability-identifier-naming)
        if (vertex == goal)
            throw Arrived{};
    }
};

/// Boost.Graph's A* on its fastest kind of graph, of the free cells, with its maps allocated once.
double boostMilliseconds(const CellMap &map, const std::vector<WayQuery> &queries) {
    std::vector<Cell> cells;
    std::vector<std::size_t> vertexOf(map.columns() * map.rows());
    for (int y = 0; y < map.rows(); ++y) {
        for (int x = 0; x < map.columns(); ++x) {
            vertexOf[y * map.columns() + x] = cells.size();
            if (!map.blocked({x, y}))
                cells.push_back({x, y});
        }
    }
    const auto vertex = [&](Cell cell) {
        return static_cast<std::uint32_t>(vertexOf[cell.y * map.columns() + cell.x]);
    };
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    std::vector<double> weights;
    for (const Cell cell : cells) {
        for (const Cell step : {Cell{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
            if (!map.blocked(cell + step) && !map.blocked(cell + Cell{step.x, 0}) &&
                !map.blocked(cell + Cell{0, step.y})) {
                edges.emplace_back(vertex(cell), vertex(cell + step));
                weights.push_back(std::hypot(step.x, step.y));
            }
        }
    }
    const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                      static_cast<std::uint32_t>(cells.size()));

    std::vector<std::uint32_t> parents(cells.size());
    std::vector<double> lengths(cells.size());
    std::vector<double> ranks(cells.size());
    std::vector<boost::default_color_type> colors(cells.size());
    return fastest([&] {
        for (const WayQuery &query : queries) {
            const auto octile = [&](std::size_t from) {
                const int across = std::abs(cells[from].x - query.goal.x);
                const int down = std::abs(cells[from].y - query.goal.y);
                return std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down);
            };
            StopAtGoal visitor;
            visitor.goal = vertex(query.goal);
            try {
                boost::astar_search(graph, vertex(query.start), octile,
                                    boost::predecessor_map(parents.data())
                                        .distance_map(lengths.data())
                                        .rank_map(ranks.data())
                                        .color_map(colors.data())
                                        .weight_map(boost::get(boost::edge_bundle, graph))
                                        .visitor(visitor));
            } catch (const Arrived &) { // NOLINT(bugprone-empty-catch): the only way to stop it
            }
        }
    });
}
#else
double boostMilliseconds(const CellMap &, const std::vector<WayQuery> &) {
    return 0;
}
#endif

} // namespace

double benchMap(const QString &path) {
    constexpr std::size_t mostQueries = 400;
    const Level level = loadLevel(path);
    const CellMap map = wallsOf(level).walls();
    const std::vector<WayQuery> all = parseScenario(viewOf(readFile(path + ".scen")), map);
    std::vector<WayQuery> queries;
    for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / mostQueries)
        queries.push_back(all[i]);

    Navigator navigator = navigatorOf(level, 0);
    const double ours = fastest([&] {
        for (const WayQuery &query : queries)
            std::ignore = navigator.find(centreOf(query.start, level.grid.cell), centreOf(query.goal, level.grid.cell));
    });
    const double theirs = boostMilliseconds(map, queries);
    const double perQuery = 1000 / static_cast<double>(queries.size());
    report("A way, " + QFileInfo(path).fileName(), ours * perQuery, "us", "Boost.Graph", theirs * perQuery);
    return theirs / ours;
}

void benchClicks() {
    constexpr int side = 1024;
    for (const int percent : {1, 10, 25, 35}) {
        test::Dice dice(1);
        std::vector<std::string> rows(side, std::string(side, '.'));
        for (std::string &row : rows)
            std::ranges::generate(row, [&] { return dice.below(100) < percent ? '#' : '.'; });
        const Level level{.size = {32 * side, 32 * side}, .grid = {.blocked = rows}};
        Navigator navigator = navigatorOf(level, 12);
        double slowest = 0;
        for (int click = 0; click < 100; ++click) {
            const Vec2 from = centreOf(cellAt(dice.place(32 * side), 32), 32);
            const Vec2 to = dice.place(32 * side);
            QElapsedTimer timer;
            timer.start();
            std::ignore = navigator.find(from, to, true);
            slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        report(QString("Slowest click, 1024 x 1024, %1% walls").arg(percent), slowest, "ms");
        report("  reading that grid", fastest([&] { navigator = navigatorOf(level, 12); }), "ms");
    }
}

} // namespace waymark::bench
