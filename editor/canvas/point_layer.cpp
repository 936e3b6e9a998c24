#include "core/level/point_edits.h"
#include "core/level/text.h"
#include "editor/canvas/items.h"
#include "editor/render/colors.h"
#include "editor/render/stamp_families.h"

namespace waymark {
namespace {

/// Past these the marks would hide the routes that they are on.
constexpr std::size_t mostPoints = 4000;
constexpr std::size_t mostDetailed = 150;

/// A square for a corner, a circle for a smooth point and a diamond for one with handles.
void drawMark(QPainter &painter, PointKind kind, bool selected) {
    painter.setPen(QPen(colors::ink, 1.4));
    painter.setBrush(selected ? colors::highlight : colors::paper);
    const double half = selected ? 5.2 : 4.2;
    if (kind == PointKind::Handles)
        painter.rotate(45);
    if (kind == PointKind::Smooth)
        painter.drawEllipse(QPointF(), half + 0.6, half + 0.6);
    else
        painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 1, 1);
}

void paintHandles(QPainter &painter, const Waypoint &point) {
    const double pixel = pixelOf(painter);
    for (const Vec2 handle : {point.in, point.out}) {
        if (handle == Vec2{})
            continue;
        drawEdged(painter, {{toQt(point.position()), toQt(point.position() + handle)}}, colors::paper, 1);
        painter.setPen(QPen(colors::paper, 1.5 * pixel));
        painter.setBrush(colors::ink);
        painter.drawEllipse(toQt(point.position() + handle), 3.6 * pixel, 3.6 * pixel);
    }
}

QString behaviourOf(const Waypoint &point) {
    QStringList parts;
    if (point.wait > 0)
        parts << QObject::tr("wait %1 s").arg(toQt(roundedText(point.wait, 2)));
    if (point.face)
        parts << QObject::tr("face %1").arg(toQt(nameOf(*point.face)));
    if (point.speed != 1)
        parts << QObject::tr("speed ×%1").arg(toQt(roundedText(point.speed, 2)));
    if (!point.event.empty())
        parts << "⚑ " + toQt(point.event);
    return parts.join(" · ");
}

void paintPoints(QPainter &painter, const Stage &stage, const Bounds &area, bool ofSelectedRoutes) {
    const Level &level = stage.bench.document.level();
    const Selection &selection = stage.bench.document.selection();
    const Indexes touched = selection.touchedRoutes();
    const double pixel = pixelOf(painter);
    if (!ofSelectedRoutes && stage.routes.detailFor(area) != RoutePainter::Detail::Fine)
        return;

    std::vector<PointRef> shown;
    for (std::size_t route = 0; route < level.routes.size() && shown.size() < mostPoints; ++route) {
        const Route &drawn = level.routes[route];
        if (drawn.hidden || touched.contains(route) != ofSelectedRoutes ||
            !stage.routes.boundsOf(route).overlaps(area.grown(9 * pixel)))
            continue;
        for (std::size_t point = 0; point < drawn.points.size() && shown.size() < mostPoints; ++point) {
            const Waypoint &at = drawn.points[point];
            if (Bounds::around(at.position() + at.in, at.position() + at.out)
                    .add(at.position())
                    .overlaps(area.grown(9 * pixel)))
                shown.push_back({route, point});
        }
    }

    std::size_t handles = 0;
    std::size_t tags = 0;
    for (const PointRef at : shown) {
        const Route &route = level.routes[at.route];
        const Waypoint &point = route.points[at.point];
        if (kindOf(point) == PointKind::Handles && !route.locked && ofSelectedRoutes && ++handles <= mostDetailed)
            paintHandles(painter, point);
        if (const QString behaviour = behaviourOf(point); !behaviour.isEmpty() && ++tags <= mostDetailed)
            drawTag(painter, point.position(), {0, 22}, behaviour);
    }

    Stamps::Press press(stage.assets.stamps, painter);
    for (const PointRef at : shown) {
        const Waypoint &point = level.routes[at.route].points[at.point];
        const bool selected = selection.holds(at);
        if (!level.routes[at.route].locked)
            press.stamp({PointStamp, static_cast<int>(kindOf(point)), selected ? 1 : 0, pixel}, point.position(), 10,
                        [&](QPainter &p) { drawMark(p, kindOf(point), selected); });
    }
}

} // namespace

void paintIdlePoints(QPainter &painter, const Stage &stage, const Bounds &area) {
    paintPoints(painter, stage, area, false);
}

void paintActivePoints(QPainter &painter, const Stage &stage, const Bounds &area) {
    paintPoints(painter, stage, area, true);
}

} // namespace waymark
