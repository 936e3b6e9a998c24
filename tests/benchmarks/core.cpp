#include "core/combat/frame.h"
#include "core/combat/simulate.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/levels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace waymark::bench {
namespace {

volatile double sink = 0; // so that the compiler cannot drop the work

/// Phaser's nanoseconds for a place and tangent on the same legs; 0 if it is not installed.
double phaserNanoseconds(const std::vector<Cubic> &legs) {
    QJsonArray curves;
    for (const Cubic &leg : legs) {
        QJsonArray numbers;
        for (const Vec2 point : {leg.from, leg.from + leg.out, leg.to + leg.in, leg.to})
            numbers << point.x << point.y;
        curves.append(numbers);
    }
    QProcess node;
    node.start("node",
               {WAYMARK_TESTS_DIR "/benchmarks/phaser_path.js", QJsonDocument(curves).toJson(QJsonDocument::Compact)});
    node.waitForFinished();
    return node.readAllStandardOutput().trimmed().toDouble();
}

double worstError(const Track &track, const std::vector<Cubic> &legs) {
    constexpr int pieces = 2000;
    double along = 0;
    double worst = 0;
    for (const Cubic &leg : legs) {
        for (int i = 1; i <= pieces; ++i) {
            along += leg.roughLength((i - 1.0) / pieces, 1.0 * i / pieces);
            worst = std::max(worst, distance(track.at(along).position, leg.at(1.0 * i / pieces)));
        }
    }
    return worst;
}

} // namespace

void benchRun(const QString &name, const Level &level, bool againstLoop) {
    Run run;
    const double ours = fastest([&] { run = simulate(level); });
    const double loop = againstLoop ? fastest([&] { sink = static_cast<double>(gameLoop(level, run.duration)); }) : 0;
    const QString baseline = againstLoop ? "60 Hz loop" : "";
    report("Whole run, " + name, ours, "ms", baseline, loop);
    report("  for its totals alone", fastest([&] { sink = simulate(level, {.keepHistory = false}).duration; }), "ms",
           baseline, loop);
    double slowest = 0;
    for (const double share : {0.3, 0.6, 1.0})
        slowest = std::max(slowest, fastest([&] { sink = frameAt(run, run.duration * share).time; }));
    report("Seek, " + name, slowest, "ms");
}

void benchRuns() {
    benchRun("small", smallLevel(), true);
    benchRun("large", largeLevel(), true);
    benchRun("huge", hugeLevel(), true);
    const std::vector<std::pair<QString, std::function<void(TowerType &)>>> variations{
        {"direct", [](TowerType &type) { type.aim = Aim::Direct; }},
        {"lead", [](TowerType &type) { type.aim = Aim::Lead; }},
        {"intercept", [](TowerType &type) { type.aim = Aim::Intercept; }},
        {"last", [](TowerType &type) { type.target = Targeting::Last; }},
        {"nearest", [](TowerType &type) { type.target = Targeting::Nearest; }},
        {"strongest", [](TowerType &type) { type.target = Targeting::Strongest; }},
        {"weakest", [](TowerType &type) { type.target = Targeting::Weakest; }},
        {"splash", [](TowerType &type) { type.splash = 30; }},
        {"slows", [](TowerType &type) {
             type.slow = 0.6;
             type.slowFor = 1;
         }}};
    for (const auto &[name, vary] : variations) {
        for (auto [size, level] : {std::pair("large, ", largeLevel()), std::pair("huge, ", hugeLevel())}) {
            vary(level.towerTypes.edit(0));
            report("Whole run, " + (size + name), fastest([&] { sink = simulate(level).duration; }), "ms");
        }
    }
    for (const int scale : {1, 10}) {
        benchRun(QString("%1 patrols").arg(100 * scale), patrols(100 * scale));
        benchRun(QString("route of %1").arg(2000 * scale), longRoute(2000 * scale));
    }
}

void benchCurves() {
    const std::vector<Cubic> legs = legsOf(smallLevel().routes[0]);
    const Track track(legs.front().from, legs);
    test::Dice dice(1);
    std::vector<double> distances(100'000);
    std::ranges::generate(distances, [&] { return dice.between(0, track.length()); });
    const double milliseconds = fastest([&] {
        Vec2 sum;
        for (const double along : distances) {
            const Track::Pose pose = track.at(along);
            sum = sum + pose.position + pose.heading;
        }
        sink = sum.x + sum.y;
    });
    report("Place and tangent at a distance", milliseconds * 1e6 / static_cast<double>(distances.size()), "ns",
           "Phaser", phaserNanoseconds(legs));
    report("  its worst error", worstError(track, legs), "px");
    report("  its table, for 50 legs", static_cast<double>(track.tableBytes()) / 1024, "KB");
    report("  making that table", fastest([&] { sink = Track(legs.front().from, legs).length(); }), "ms");
}

} // namespace waymark::bench
