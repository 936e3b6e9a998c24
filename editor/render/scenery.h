#pragma once

#include "editor/render/assets.h"

// Painters work in level pixels, and may leave out what lies outside `area`.
namespace waymark {

/// The background picture or else plain ground, and the walls.
void paintGround(QPainter &painter, const Level &level, Assets &assets, const Bounds &area);
void paintGrid(QPainter &painter, const Level &level, const Bounds &area);

} // namespace waymark
