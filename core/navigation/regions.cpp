#include "core/navigation/regions.h"

namespace waymark {

// A diagonal needs both cells beside it, so it never joins what straight moves do not.
Regions::Regions(const CellMap &map) {
    for (int y = 0; y < map.rows(); ++y) {
        std::uint32_t above = rowStarts_[std::max(0, y - 1)];
        for (int x = 0; x < map.columns(); ++x) {
            if (map.blocked({x, y}))
                continue;
            const auto index = static_cast<std::uint32_t>(strips_.size());
            const int begin = x;
            while (!map.blocked({x, y}))
                ++x;
            strips_.push_back({begin, x, index});
            while (above < rowStarts_[y] && strips_[above].end <= begin)
                ++above;
            for (std::uint32_t other = above; other < rowStarts_[y] && strips_[other].begin < x; ++other) {
                const std::uint32_t a = root(other);
                const std::uint32_t b = root(index);
                strips_[std::max(a, b)].region = std::min(a, b);
            }
        }
        rowStarts_.push_back(static_cast<std::uint32_t>(strips_.size()));
    }
    for (Strip &strip : strips_)
        strip.region = strips_[strip.region].region; // an earlier strip, which already names its root
}

std::uint32_t Regions::root(std::uint32_t strip) {
    while (strips_[strip].region != strip)
        strip = strips_[strip].region = strips_[strips_[strip].region].region;
    return strip;
}

std::optional<std::uint32_t> Regions::of(Cell cell) const {
    if (cell.y < 0 || static_cast<std::size_t>(cell.y) + 1 >= rowStarts_.size())
        return std::nullopt;
    const auto end = strips_.begin() + rowStarts_[cell.y + 1];
    const auto strip = std::ranges::upper_bound(strips_.begin() + rowStarts_[cell.y], end, cell.x, {}, &Strip::end);
    return strip != end && strip->begin <= cell.x ? std::optional(strip->region) : std::nullopt;
}

std::vector<Cell> Regions::nearestTo(Vec2 goal, std::uint32_t region) const {
    constexpr double tie = 1e-9;
    std::vector<Cell> nearest;
    double least = infinity;
    const int column = cellAt(goal - Vec2{0.5, 0}, 1).x;
    for (int y = 0; static_cast<std::size_t>(y) + 1 < rowStarts_.size(); ++y) {
        for (std::uint32_t i = rowStarts_[y]; i < rowStarts_[y + 1]; ++i) {
            const Strip &strip = strips_[i];
            if (strip.region != region)
                continue;
            for (int x = std::clamp(column, strip.begin, strip.end - 1);
                 x <= std::clamp(column + 1, strip.begin, strip.end - 1); ++x) {
                const double gap = distance(centreOf({x, y}, 1), goal);
                if (gap < least - tie)
                    nearest.clear();
                if (gap <= least + tie)
                    nearest.push_back({x, y});
                least = std::min(least, gap);
            }
        }
    }
    return nearest;
}

} // namespace waymark
