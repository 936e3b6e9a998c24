#pragma once

#include "core/combat/run.h"

#include <QPainter>
#include <QPalette>

#include <set>

namespace waymark {

/// A stretch of time laid across a rectangle: a ruler, a bar for each spawn, the followed unit's speed graph with its
/// direction codes beneath, and marks for events.
class TimelineChart {
public:
    struct Bar {
        std::size_t spawn = 0;
        QRectF rect;
    };

    TimelineChart(const Level &level, QSizeF size, Interval shown);

    [[nodiscard]] double xAt(double time) const { return inset + (time - shown_.begin) * pixelsPerSecond_; }
    [[nodiscard]] double timeAt(double x) const { return shown_.begin + (x - inset) / pixelsPerSecond_; }
    [[nodiscard]] std::optional<std::size_t> spawnAt(QPointF point) const;
    [[nodiscard]] const std::vector<Bar> &bars() const { return bars_; }

    void paintRuler(QPainter &painter, const QPalette &palette) const;
    void paintBars(QPainter &painter, const QPalette &palette, const Level &level,
                   const std::set<std::size_t> &selected) const;
    void paintUnit(QPainter &painter, const QPalette &palette, const Run &run, UnitId id) const;
    /// In place of its speed: a row of keys for each of the three tracks that its motion bakes to.
    void paintKeyframes(QPainter &painter, const QPalette &palette, const Run &run, UnitId id) const;
    void paintMarks(QPainter &painter, const Run &run) const;

private:
    static constexpr double inset = 10;

    void layOutBars(const Level &level);

    QSizeF size_;
    Interval shown_;
    double pixelsPerSecond_;
    std::vector<Bar> bars_;
    QRectF graph_;
    QRectF band_;
    QRectF marks_;
};

} // namespace waymark
