#include "core/navigation/jump_search.h"

#include <bit>
#include <cstring>

namespace waymark {
namespace {

static_assert(std::endian::native == std::endian::little, "lanes are read as little-endian words");

/// East, south, west, north: each a quarter turn clockwise from the last.
constexpr std::array<Cell, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Whole numbers whose ratio is sqrt 2 to nine digits, so that equal ways tie exactly.
constexpr std::int64_t straightCost = 13860;
constexpr std::int64_t diagonalCost = 19601;

constexpr unsigned costBits = 39;
constexpr unsigned nodeBits = 25;
constexpr std::uint64_t nodeMask = (1U << nodeBits) - 1;
constexpr unsigned bucketBits = 12;

std::int64_t estimate(Cell from, Cell to) {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    return straightCost * std::max(across, down) + (diagonalCost - straightCost) * std::min(across, down);
}

std::uint64_t wordAt(const std::uint8_t *bytes, int shift) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word >> shift;
}

} // namespace

void JumpSearch::Queue::reset(std::int64_t leastEstimate) {
    base_ = leastEstimate;
    size_ = current_ = 0;
    front_.clear();
    buckets_.clear();
    waiting_.clear();
}

inline void JumpSearch::Queue::push(std::int64_t estimate, std::uint32_t node) {
    // Of equal estimates the newest goes first, being nearest to the goal.
    const auto rise = static_cast<std::uint64_t>(estimate - base_);
    const std::uint64_t key = rise << nodeBits | (nodeMask - node);
    ++size_;
    if (const std::size_t bucket = rise >> bucketBits; bucket <= current_) {
        front_.push_back(key);
        std::ranges::push_heap(front_, std::greater());
    } else {
        if (bucket >= buckets_.size())
            buckets_.resize(bucket + bucket / 2 + 64, -1);
        waiting_.push_back({key, buckets_[bucket]});
        buckets_[bucket] = static_cast<std::int32_t>(waiting_.size() - 1);
    }
}

inline std::uint32_t JumpSearch::Queue::pop() {
    if (front_.empty()) {
        while (buckets_[++current_] < 0) {
        }
        for (std::int32_t at = buckets_[current_]; at >= 0; at = waiting_[at].next)
            front_.push_back(waiting_[at].key);
        std::ranges::make_heap(front_, std::greater());
    }
    std::ranges::pop_heap(front_, std::greater());
    const std::uint64_t key = front_.back();
    front_.pop_back();
    --size_;
    return static_cast<std::uint32_t>(nodeMask - (key & nodeMask));
}

JumpSearch::JumpSearch(const CellMap &map)
    : columns_(map.columns()), best_(static_cast<std::size_t>(map.columns()) * map.rows()) {
    for (std::size_t heading = 0; heading < lanes_.size(); ++heading) {
        const Cell step = headings[heading];
        const int along = step.x != 0 ? map.columns() : map.rows();
        const int lines = step.x != 0 ? map.rows() : map.columns();
        // A blocked line lies on each side and a blocked cell at each end, so that no scan needs a bounds check.
        Lane &lane = lanes_[heading];
        lane.aside = along / 8 + 2;
        lane.bits.resize((lines + 3) * lane.aside + sizeof(std::uint64_t));
        lane.origin = 8 * lane.aside + 8 + (step.x + step.y < 0 ? along - 1 : 0);
        lane.stride = step.x != 0 ? Cell{step.x, 8 * lane.aside} : Cell{8 * lane.aside, step.y};
        for (int y = 0; y < map.rows(); ++y)
            for (int x = 0, place = lane.placeOf({0, y}); x < map.columns(); ++x, place += lane.stride.x)
                lane.bits[place >> 3] |=
                    static_cast<std::uint8_t>(static_cast<unsigned>(!map.blocked({x, y})) << (place & 7));
    }
}

std::vector<Cell> JumpSearch::find(Cell start, Cell goal) {
    goal_ = goal;
    for (std::size_t heading = 0; heading < lanes_.size(); ++heading)
        goalPlaces_[heading] = lanes_[heading].placeOf(goal);
    if (round_ == 0)
        std::ranges::fill(best_, ~std::uint64_t{0});
    round_ -= std::uint64_t{1} << costBits;
    nodes_.clear();
    queue_.reset(estimate(start, goal));
    expanding_ = 0;
    reach(start, 0, 0);
    while (!queue_.empty()) {
        const std::uint32_t index = queue_.pop();
        const Node &node = nodes_[index];
        if (Cell{node.x, node.y} == goal)
            return wayTo(index);
        if (round_ + node.cost == best_[node.y * columns_ + node.x]) // or a shorter way to it has been found since
            expand(index);
    }
    return {};
}

inline void JumpSearch::reach(Cell cell, std::int64_t cost, int heading) {
    std::uint64_t &best = best_[cell.y * columns_ + cell.x];
    if (const std::uint64_t offered = round_ + cost; offered < best) {
        best = offered;
        queue_.push(cost + estimate(cell, goal_), static_cast<std::uint32_t>(nodes_.size()));
        nodes_.push_back({cost, expanding_, static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y),
                          static_cast<std::uint8_t>(heading)});
    }
}

/// Runs on to the goal or to the first cell beside which a wall has just ended. At a dead end there is nothing to keep.
inline void JumpSearch::goStraight(int heading, int place, Cell from, std::int64_t cost) {
    constexpr int bitsPerWord = 56; // what is left of a word that starts in mid-byte
    const Lane &lane = lanes_[heading];
    const int shift = place & 7;
    int steps = 0;
    bool turns = false;
    for (const std::uint8_t *bytes = &lane.bits[place >> 3];; bytes += bitsPerWord / 8, steps += bitsPerWord) {
        const std::uint64_t left = wordAt(bytes - lane.aside, shift);
        const std::uint64_t right = wordAt(bytes + lane.aside, shift);
        // Bit 0 is the first cell ahead.
        const std::uint64_t walls = ~wordAt(bytes, shift) >> 1U;
        const std::uint64_t openings = (left >> 1U & ~left) | (right >> 1U & ~right);
        if (const int stop = std::countr_zero(walls | openings); stop < bitsPerWord) {
            turns = (walls >> stop & 1U) == 0;
            steps += stop + static_cast<int>(turns);
            break;
        }
    }
    if (const int toGoal = goalPlaces_[heading] - place; static_cast<unsigned>(toGoal) <= static_cast<unsigned>(steps))
        reach(goal_, cost + toGoal * straightCost, heading);
    else if (turns)
        reach(from + headings[heading] * steps, cost + steps * straightCost, heading);
}

/// A diagonal is never queued: what it finds to each side is queued straight from the node that it left.
inline void JumpSearch::goDiagonally(int first, int second, Cell from, std::int64_t cost) {
    const Lane &lane = lanes_[first];
    const Cell step = headings[first] + headings[second];
    const int onward = lane.placeOf(step) - lane.origin;
    const int otherOnward = lanes_[second].placeOf(step) - lanes_[second].origin;
    int place = lane.placeOf(from);
    int otherPlace = lanes_[second].placeOf(from);
    while (lane.free(place + 1) && lane.free(place + onward - 1) && lane.free(place + onward)) {
        from = from + step;
        place += onward;
        otherPlace += otherOnward;
        cost += diagonalCost;
        goStraight(first, place, from, cost);
        goStraight(second, otherPlace, from, cost);
    }
}

void JumpSearch::expand(std::uint32_t node) {
    const Node from = nodes_[node];
    const Cell cell{from.x, from.y};
    expanding_ = node;
    if (node == 0) {
        for (int heading = 0; heading < 4; ++heading) {
            goStraight(heading, lanes_[heading].placeOf(cell), cell, 0);
            goDiagonally(heading, (heading + 1) % 4, cell, 0);
        }
        return;
    }
    const Lane &lane = lanes_[from.heading];
    goStraight(from.heading, lane.placeOf(cell), cell, from.cost);
    for (const int side : {(from.heading + 1) % 4, (from.heading + 3) % 4}) {
        if (const int beside = lane.placeOf(cell + headings[side]); lane.free(beside) && !lane.free(beside - 1)) {
            goStraight(side, lanes_[side].placeOf(cell), cell, from.cost);
            goDiagonally(from.heading, side, cell, from.cost);
        }
    }
}

std::vector<Cell> JumpSearch::wayTo(std::uint32_t node) const {
    std::vector<Cell> way{goal_};
    for (; node != 0; node = nodes_[node].parent) {
        const Cell to = way.back();
        const Cell from{nodes_[nodes_[node].parent].x, nodes_[nodes_[node].parent].y};
        const int diagonals = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
        if (const Cell bend = from + Cell{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1} * diagonals;
            bend != from && bend != to)
            way.push_back(bend);
        way.push_back(from);
    }
    std::ranges::reverse(way);
    return way;
}

double lengthOf(const std::vector<Cell> &way) {
    double sum = 0;
    for (std::size_t i = 1; i < way.size(); ++i)
        sum += distance(centreOf(way[i - 1], 1), centreOf(way[i], 1));
    return sum;
}

} // namespace waymark
