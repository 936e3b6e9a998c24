#pragma once

#include "core/motion/course.h"

#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace waymark {

/// Waymark's own drawings. Each is painted round the painter's origin, and fits within `reach` of it.
class Art {
public:
    static constexpr double reach = 34;
    /// A figure stands for a unit of this radius.
    static constexpr double figureRadius = 14;
    static constexpr int posesPerCycle = 8;

    /// An element of props.svg. Turrets and bullets point along the x axis.
    void drawProp(QPainter &painter, const QString &name);
    /// One of builtInSprites: a trunk drawn for each facing, with arms and legs that swing along that facing.
    void drawFigure(QPainter &painter, std::size_t figure, Direction direction, Action action, int pose);

private:
    void drawElement(QPainter &painter, const QString &file, const QString &element);

    std::map<QString, QSvgRenderer> files_;
};

/// The index in builtInSprites of the figure for a type that has no sheet of its own.
[[nodiscard]] std::size_t figureOf(const UnitType &type);

} // namespace waymark
