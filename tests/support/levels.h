#pragma once

#include "core/level/level.h"

#include <random>

namespace waymark::test {

/// One route "r", and one unit of type "u" on it.
[[nodiscard]] Level walker(std::vector<Waypoint> points, UnitType type = {}, EndAction end = EndAction::Stop,
                           bool closed = false);
/// Adds towers of one type "k".
[[nodiscard]] Level armed(Level level, const std::vector<Vec2> &places, TowerType type = {});

/// Seeded chance, the same on every platform, which the standard distributions are not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) { return low + (high - low) * static_cast<double>(engine_()) / 0x1p32; }
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }
    bool chance(double share) { return between(0, 1) < share; }
    Vec2 place(double side) { return {between(0, side), between(0, side)}; }

private:
    std::mt19937 engine_;
};

/// Corners, smooth points, handles, repeated points, leg speeds and waits, within 400 px.
[[nodiscard]] Route randomRoute(Dice &dice);
[[nodiscard]] UnitType randomUnitType(Dice &dice);
/// A small level that may use every rule.
[[nodiscard]] Level randomLevel(Dice &dice);

} // namespace waymark::test
