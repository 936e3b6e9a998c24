#pragma once

#include "core/analysis/coverage.h"

#include <QPainter>

namespace waymark {

/// A band along the stretches of a route that are under fire: wider and redder where more towers reach.
void paintCoverage(QPainter &painter, const Route &route, const Level &level, const Bounds &area);
void paintHeatMap(QPainter &painter, const HeatMap &map, const Level &level);

} // namespace waymark
