#include "core/combat/frame.h"
#include "core/combat/simulate.h"
#include "core/level/level_json.h"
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
    if (againstLoop)
        report("Whole run, " + name, ours, "ms", "60 Hz loop",
               fastest([&] { sink = static_cast<double>(gameLoop(level, run.duration)); }));
    else
        report("Whole run, " + name, ours, "ms");
    report("Seek, " + name, fastest([&] { sink = frameAt(run, run.duration * 0.8).time; }), "ms");
}

void benchRuns() {
    benchRun("small", smallLevel(), true);
    benchRun("large", largeLevel(), true);
    benchRun("huge", hugeLevel(), true);
    Level mixed = largeLevel();
    mixed.towerTypes.edit(0).splash = 30;
    mixed.towerTypes.edit(0).damage = 1;
    mixed.towerTypes.edit(0).slow = 0.6;
    mixed.towerTypes.edit(0).slowFor = 1;
    benchRun("large with splash and slows", mixed);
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

void benchFiles() {
    const Level level = drawingLevel();
    std::string json;
    report("Write, drawing", fastest([&] { json = levelJson(level); }), "ms");
    report("Read, drawing", fastest([&] { sink = parseLevel(json).size.x; }), "ms");
}

} // namespace waymark::bench
