#pragma once

#include "core/geometry/cubic.h"
#include "core/level/selection.h"

// Edits that span a level's lists. Each keeps every reference valid.
namespace waymark {

/// A move, turn, scaling or reflection.
struct Transform {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 pivot;
    Vec2 shift;

    [[nodiscard]] Vec2 ofOffset(Vec2 offset) const { return xAxis * offset.x + yAxis * offset.y; }
    [[nodiscard]] Vec2 ofPlace(Vec2 place) const { return pivot + ofOffset(place - pivot) + shift; }
    [[nodiscard]] Cubic of(const Cubic &leg) const {
        return {ofPlace(leg.from), ofOffset(leg.out), ofOffset(leg.in), ofPlace(leg.to)};
    }
    /// This one and then `outer`, as one transform about 0, 0.
    [[nodiscard]] Transform then(const Transform &outer) const {
        return {outer.ofOffset(xAxis), outer.ofOffset(yAxis), {}, outer.ofPlace(ofPlace({}))};
    }
};

/// Drops the noise that arithmetic leaves in a coordinate, so that files stay readable.
[[nodiscard]] Vec2 tidied(Vec2 place);

/// Moves the selected points and towers, with the points' handles and facings. Locked routes stay.
void applyTransform(Level &level, const Selection &selection, const Transform &change);

/// A route takes its spawns along, and a type all that is of that type. A route with no points left goes too.
void remove(Level &level, const Selection &selection);

/// After routes or types were renamed in place in `level`, makes all that referred to them in `before` follow.
void followRenames(Level &level, const Level &before);

/// Gives a tower a copy of its type that is its alone.
void makeUnique(Level &level, std::size_t tower);

} // namespace waymark
