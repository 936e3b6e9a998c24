#pragma once

#include "core/combat/frame.h"
#include "editor/render/assets.h"

namespace waymark {

/// Paints the towers of `level`, and the units, bullets and flashes of a frame of `run`.
/// The run may be of an earlier version of the level, while a new one is being made.
void paintActors(QPainter &painter, const Level &level, const Run &run, const Frame &frame, Assets &assets,
                 const Bounds &area);

/// One unit or tower by itself, round the painter's origin.
void paintUnit(QPainter &painter, const UnitType &type, const MotionState &motion, double time, Assets &assets);
void paintTower(QPainter &painter, TowerLook look, Art &art);

/// How far from its centre a unit's picture reaches.
[[nodiscard]] double extentOf(const UnitType &type, Assets &assets);

} // namespace waymark
