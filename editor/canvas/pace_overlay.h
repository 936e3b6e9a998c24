#pragma once

#include "core/motion/journey.h"
#include "editor/canvas/view_options.h"

#include <QPainter>

// How a unit moves on its first pass, drawn along its route.
namespace waymark {

void paintPaceColors(QPainter &painter, const Journey &journey, RouteColoring coloring, const Bounds &area);
/// A mark where it is at each second, or at every few where they would crowd.
void paintSecondTicks(QPainter &painter, const Journey &journey, const Bounds &area);

} // namespace waymark
