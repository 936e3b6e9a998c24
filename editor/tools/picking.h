#pragma once

#include "core/combat/frame.h"
#include "core/motion/ways.h"
#include "editor/tools/snapping.h"

#include <functional>

// Each finds the nearest thing of its kind under the pointer. Reach is in screen pixels, so it works at any zoom.
namespace waymark {

inline constexpr double pointReach = 9;

struct HandleHit {
    PointRef point;
    Vec2 Waypoint::*handle = nullptr;
};

struct LegHit {
    PointRef start;
    double t = 0;
    Vec2 place;
};

/// Among the points of routes on show that are `wanted`.
[[nodiscard]] std::optional<PointRef> pointAt(const Level &level, const Pointer &pointer,
                                              const std::function<bool(PointRef)> &wanted);
/// Only routes that are selected in whole or in part show their handles.
[[nodiscard]] std::optional<HandleHit> handleAt(const Level &level, const Selection &selection, const Pointer &pointer);
[[nodiscard]] std::optional<LegHit> legAt(std::span<const WalkedRoute> routes, const Pointer &pointer);
[[nodiscard]] std::optional<std::size_t> towerAt(const Level &level, const Pointer &pointer);
/// The tower whose range ring it is.
[[nodiscard]] std::optional<std::size_t> ringAt(const Level &level, const Pointer &pointer);
[[nodiscard]] std::optional<UnitId> unitAt(const Run &run, const Frame &frame, const Pointer &pointer);

} // namespace waymark
