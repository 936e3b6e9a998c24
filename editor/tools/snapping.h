#pragma once

#include "core/level/selection.h"

#include <Qt>

namespace waymark {

struct Pointer {
    Vec2 at;
    Qt::KeyboardModifiers modifiers;
    double pixel = 1; ///< Level pixels for each screen pixel.

    [[nodiscard]] bool holds(Qt::KeyboardModifier key) const { return modifiers.testFlag(key); }
};

struct Snapping {
    bool enabled = false; ///< Ctrl inverts it.
    bool toGrid = true;
    bool toCellCentres = false;
    bool toPoints = true;

    /// Where the pointer puts a thing. It never snaps to the points of `moving`.
    /// With Shift held, it keeps to the eight directions from `origin`.
    [[nodiscard]] Vec2 place(const Level &level, const Pointer &pointer, const Selection &moving = {},
                             std::optional<Vec2> origin = {}) const;
};

/// Rounded to whole pixels, or finer when zoomed in, so that files hold tidy numbers.
[[nodiscard]] Vec2 roundedForZoom(Vec2 place, double pixel);

} // namespace waymark
