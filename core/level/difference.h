#pragma once

#include "core/level/level.h"

namespace waymark {

/// What one edit changed: the level from before and after it, without the parts of their long lists that are alike.
class Difference {
public:
    Difference(Level before, Level after);

    [[nodiscard]] Level undone(const Level &after) const { return completed(before_, after); }
    [[nodiscard]] Level redone(const Level &before) const { return completed(after_, before); }

    /// How many items were left out at each end of a list.
    struct Alike {
        std::size_t front = 0;
        std::size_t back = 0;
    };

private:
    [[nodiscard]] Level completed(Level part, const Level &other) const;

    Level before_;
    Level after_;
    Alike routes_;
    std::optional<Alike> points_; ///< If just one route was changed.
    Alike spawns_;
    Alike towers_;
    Alike walls_;
};

} // namespace waymark
