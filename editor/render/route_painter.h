#pragma once

#include "core/level/route_shape.h"
#include "core/motion/ways.h"
#include "editor/render/painting.h"

#include <functional>

namespace waymark {

/// Paints a level's routes, keeping what it has worked out about each until that route changes.
class RoutePainter {
public:
    /// Half the width of the road that lies under a route where there is no background picture.
    static constexpr double roadReach = 19;

    /// A hurried one has a frame to paint in.
    explicit RoutePainter(bool hurried = false) : hurried_(hurried) {}

    /// Returns the area in which `level`'s routes look different from those last given.
    Bounds update(const Level &level, std::span<const WalkedRoute> walked);

    /// `view` is all that is on show, which decides how much detail there is time for. `area` is the part to paint.
    /// `underlay` may paint between a route's road and its line.
    void paint(QPainter &painter, const Bounds &view, const Bounds &area,
               const std::function<void(std::size_t route)> &underlay = {}) const;
    /// The more is in view, the less there is time for: first antialiasing goes, then all but thin lines.
    enum class Detail : std::uint8_t { Fine, Rough, Thin };
    [[nodiscard]] Detail detailFor(const Bounds &view) const;
    [[nodiscard]] bool crowded(const Bounds &view) const { return detailFor(view) == Detail::Thin; }
    [[nodiscard]] const Bounds &boundsOf(std::size_t route) const { return shapes_[route].bounds; }
    /// The parts of a route that touch `area`, as lines short enough to paint quickly.
    [[nodiscard]] std::vector<QPolygonF> linesOf(std::size_t route, const Bounds &area, double pixel) const;

private:
    struct Shape {
        Route route;
        QColor color;
        std::vector<Cubic> legs;
        Bounds bounds;
        std::optional<Vec2> blockedAt;
    };

    static void paintArrows(QPainter &painter, const Shape &shape, const Bounds &area);

    std::vector<Shape> shapes_;
    bool hurried_;
    bool roads_ = false;
};

} // namespace waymark
