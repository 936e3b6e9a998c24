#include "core/analysis/coverage.h"

#include "core/level/names.h"

#include <map>

namespace waymark {
namespace {

/// The cells whose centres lie from `low` to `high`, as the first and one past the last.
std::pair<int, int> cellsBetween(double low, double high, double cell, int count) {
    const auto index = [&](double edge) {
        return static_cast<int>(std::clamp(std::ceil(edge / cell - 0.5), 0.0, 1.0 * count));
    };
    return {index(low), index(high)};
}

} // namespace

std::vector<CoveredStretch> coverageOf(const Track &track, const Level &level) {
    const NameIndex types = indexByName(level.towerTypes);
    std::map<double, int> changes;
    for (const Tower &tower : level.towers) {
        for (const Interval stretch : track.within(tower.position(), level.towerTypes[types.at(tower.type)].range)) {
            ++changes[stretch.begin];
            --changes[stretch.end];
        }
    }
    std::vector<CoveredStretch> stretches;
    CoveredStretch open;
    for (const auto &[along, change] : changes) {
        open.along.end = along;
        if (open.towers > 0)
            stretches.push_back(open);
        open = {{along, along}, open.towers + change};
    }
    return stretches;
}

double HeatMap::at(Vec2 place) const {
    const Vec2 index = place / cell;
    const bool inside = index.x >= 0 && index.y >= 0 && index.x < columns && index.y < rows;
    return inside ? seconds[static_cast<std::size_t>(index.y) * columns + static_cast<std::size_t>(index.x)] : 0;
}

HeatMap heatMapOf(const Run &run, double range, const std::stop_token &stop) {
    constexpr double cellsWanted = 14'000;
    constexpr int samples = 1000;
    const Vec2 size = run.level.size;
    HeatMap map{.cell = std::max(std::sqrt(size.x * size.y / cellsWanted), std::max(size.x, size.y) / cellsWanted)};
    map.columns = static_cast<int>(std::ceil(size.x / map.cell));
    map.rows = static_cast<int>(std::ceil(size.y / map.cell));
    map.seconds.resize(static_cast<std::size_t>(map.columns) * map.rows);

    // Each unit adds 1 where its circle enters a row and takes it off where it leaves, so one pass finds their union.
    std::vector<int> edges(map.seconds.size() + 1);
    const double pitch = run.duration / samples;
    for (int sample = 0; sample < samples && !stop.stop_requested(); ++sample) {
        const double time = (sample + 0.5) * pitch;
        std::ranges::fill(edges, 0);
        for (const Unit &unit : run.units) {
            if (unit.clock.born() > time)
                break;
            if (unit.gone <= time)
                continue;
            const Vec2 place = run.trajectoryOf(unit).position(time);
            for (auto [row, end] = cellsBetween(place.y - range, place.y + range, map.cell, map.rows); row < end;
                 ++row) {
                const double half = std::sqrt(std::max(0.0, square(range) - square((row + 0.5) * map.cell - place.y)));
                const auto [first, last] = cellsBetween(place.x - half, place.x + half, map.cell, map.columns);
                ++edges[row * map.columns + first];
                --edges[row * map.columns + last];
            }
        }
        int inRange = 0;
        for (std::size_t cell = 0; cell < map.seconds.size(); ++cell)
            map.seconds[cell] += (inRange += edges[cell]) > 0 ? pitch : 0;
    }
    map.most = std::ranges::max(map.seconds);
    return map;
}

} // namespace waymark
