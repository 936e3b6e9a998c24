#pragma once

#include "core/level/level.h"

#include <QString>

#include <functional>

namespace waymark::bench {

/// The least time that `work` takes over several tries, in milliseconds.
[[nodiscard]] double fastest(const std::function<void()> &work);

/// A row of the table. With a baseline, it also gives how many times as fast Waymark is.
void report(const QString &work, double amount, const QString &unit, const QString &baseline = {},
            double baselineAmount = 0);

/// Lanes of 50 curved legs, each with ten waves and its homing towers.
[[nodiscard]] Level lanes(int laneCount, int unitsPerWave, int towersPerLane, double seconds);
[[nodiscard]] inline Level smallLevel() {
    return lanes(1, 20, 30, 120);
}
[[nodiscard]] inline Level largeLevel() {
    return lanes(1, 540, 100, 300);
}
[[nodiscard]] inline Level hugeLevel() {
    return lanes(10, 540, 100, 300);
}
/// 1,000 routes of 100 points.
[[nodiscard]] Level drawingLevel();
/// Short routes with a looping guard on each, and a tower for every fourth, for an hour.
[[nodiscard]] Level patrols(int count);
/// One winding route, with a wave and twenty towers.
[[nodiscard]] Level longRoute(int points);

/// The baseline for lanes(): a plain game at 60 Hz that moves every unit and bullet in each frame, and whose ready
/// towers scan the living units. It knows only homing bullets and even speeds. Returns its shots.
std::size_t gameLoop(const Level &level, double seconds);

void benchRun(const QString &name, const Level &level, bool againstLoop = false);
void benchRuns();
void benchCurves();
void benchClicks();
/// A Moving AI map with its scenario beside it. Returns the ratio to Boost.Graph, or 0 without it.
double benchMap(const QString &path);
void benchFiles(const QString &name, const Level &level);
void benchBesideTiled();
void benchCrowd();
void benchWindow(const QString &name, const Level &level);
void benchBackgrounds();
void benchMemory();

} // namespace waymark::bench
