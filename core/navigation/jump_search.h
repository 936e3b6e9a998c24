#pragma once

#include "core/navigation/cell_map.h"

#include <array>

namespace waymark {

/// A* over eight-way moves that cut no corner, pruned by jump points: only cells just past the corner of a wall are
/// ever queued. Rows and columns are scanned a word at a time, and nothing is cleared between searches.
class JumpSearch {
public:
    explicit JumpSearch(const CellMap &map);

    /// The cells at which a shortest way starts, may turn and ends. Empty if there is none. Both ends must be free.
    [[nodiscard]] std::vector<Cell> find(Cell start, Cell goal);

private:
    /// The free cells as bits, laid out so that one of the four straight directions runs along them.
    struct Lane {
        std::vector<std::uint8_t> bits;
        int origin = 0;
        Cell stride;   ///< What a step in x and in y adds to a bit's place.
        int aside = 0; ///< Bytes to the neighbouring line.

        [[nodiscard]] int placeOf(Cell cell) const { return origin + cell.x * stride.x + cell.y * stride.y; }
        [[nodiscard]] bool free(int place) const { return (bits[place >> 3] >> (place & 7) & 1) != 0; }
    };
    struct Node {
        std::int64_t cost = 0;
        std::uint32_t parent = 0;
        std::int16_t x = 0;
        std::int16_t y = 0;
        std::uint8_t heading = 0; ///< The straight direction by which it was reached.
    };
    /// Each estimate with its node's number, sorted coarsely into buckets and finely only in the first.
    class Queue {
    public:
        void reset(std::int64_t leastEstimate);
        void push(std::int64_t estimate, std::uint32_t node);
        [[nodiscard]] bool empty() const { return size_ == 0; }
        std::uint32_t pop();

    private:
        struct Waiting {
            std::uint64_t key = 0;
            std::int32_t next = -1;
        };

        std::int64_t base_ = 0;
        std::size_t size_ = 0;
        std::size_t current_ = 0;
        std::vector<std::uint64_t> front_;
        std::vector<std::int32_t> buckets_;
        std::vector<Waiting> waiting_;
    };

    void expand(std::uint32_t node);
    void goStraight(int heading, int place, Cell from, std::int64_t cost);
    void goDiagonally(int first, int second, Cell from, std::int64_t cost);
    void reach(Cell cell, std::int64_t cost, int heading);
    [[nodiscard]] std::vector<Cell> wayTo(std::uint32_t node) const;

    int columns_;
    std::array<Lane, 4> lanes_;
    std::array<int, 4> goalPlaces_{};
    Cell goal_;
    std::uint32_t expanding_ = 0;
    /// Each cell's least cost, plus a `round_` that falls with each search, so that any new cost beats an old one.
    std::vector<std::uint64_t> best_;
    std::uint64_t round_ = 0;
    std::vector<Node> nodes_;
    Queue queue_;
};

/// In cells.
[[nodiscard]] double lengthOf(const std::vector<Cell> &way);

} // namespace waymark
