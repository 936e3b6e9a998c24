#include "editor/render/route_painter.h"

#include "editor/render/colors.h"

namespace waymark {
namespace {

constexpr std::size_t mostFineLegs = 120;
constexpr std::size_t mostRoughLegs = 600;
/// Qt's antialiased stroking slows with the square of a line's length.
constexpr qsizetype pointsPerLine = 24;

/// Where a route that cannot be walked to its end first stops short.
std::optional<Vec2> firstShortfall(const Route &drawn, const WalkedRoute &walked) {
    if (walked.status == WayStatus::Found)
        return std::nullopt;
    for (std::size_t point = 0; point < drawn.points.size(); ++point)
        if (const Vec2 reached = walked.route.points[walked.indexOfDrawn(point)].position();
            reached != drawn.points[point].position())
            return reached;
    return drawn.points.front().position();
}

void paintBlockedMark(QPainter &painter, Vec2 place) {
    const double arm = 9 * pixelOf(painter);
    for (const Vec2 half : {Vec2{arm, arm}, Vec2{arm, -arm}})
        drawEdged(painter, {{toQt(place - half), toQt(place + half)}}, colors::bad, 4);
}

void stroke(QPainter &painter, const std::vector<QPolygonF> &lines, QPen pen) {
    if (pen.widthF() < 6 * pixelOf(painter))
        pen.setJoinStyle(Qt::BevelJoin); // too small to tell from a round one, which is slow

    painter.setPen(pen);
    for (const QPolygonF &line : lines)
        painter.drawPolyline(line);
}

} // namespace

Bounds RoutePainter::update(const Level &level, std::span<const WalkedRoute> walked) {
    Bounds changed;
    roads_ = level.background.empty() && level.ground == Ground::Meadow;
    for (std::size_t i = level.routes.size(); i < shapes_.size(); ++i)
        changed.add(shapes_[i].bounds);
    shapes_.resize(level.routes.size());
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
        Shape &shape = shapes_[i];
        const Route &route = walked[i].route;
        const std::optional<Vec2> blockedAt = firstShortfall(level.routes[i], walked[i]);
        if (shape.route == route && shape.blockedAt == blockedAt)
            continue;
        Shape fresh{route, colors::ofRoute(level, i), legsOf(route),
                    waymark::boundsOf(route).add(waymark::boundsOf(level.routes[i])), blockedAt};
        if (fresh.legs.size() == shape.legs.size() && fresh.legs != shape.legs && fresh.color == shape.color &&
            route.hidden == shape.route.hidden && !route.navigate && !shape.route.navigate) {
            for (std::size_t leg = 0; leg < fresh.legs.size(); ++leg)
                if (fresh.legs[leg] != shape.legs[leg])
                    changed.add(fresh.legs[leg].bounds()).add(shape.legs[leg].bounds());
        } else {
            changed.add(shape.bounds).add(fresh.bounds);
        }
        shape = std::move(fresh);
    }
    return changed;
}

RoutePainter::Detail RoutePainter::detailFor(const Bounds &view) const {
    std::size_t legs = 0;
    for (const Shape &shape : shapes_) {
        if (!shape.route.hidden && shape.bounds.overlaps(view))
            legs += std::ranges::count_if(shape.legs, [&](const Cubic &leg) { return leg.bounds().overlaps(view); });
        if (legs > mostRoughLegs)
            return Detail::Thin;
    }
    return hurried_ && legs > mostFineLegs ? Detail::Rough : Detail::Fine;
}

std::vector<QPolygonF> RoutePainter::linesOf(std::size_t route, const Bounds &area, double pixel) const {
    const Shape &shape = shapes_[route];
    std::vector<QPolygonF> lines;
    if (shape.route.hidden || !shape.bounds.overlaps(area))
        return lines;
    std::vector<Vec2> points;
    for (const Cubic &leg : shape.legs) {
        if (!leg.bounds().overlaps(area))
            continue;
        points.clear();
        leg.flatten(0.15 * pixel, points);
        Vec2 last = leg.from;
        for (const Vec2 point : points) {
            if (lines.empty() || lines.back().size() >= pointsPerLine || lines.back().back() != toQt(last)) {
                lines.emplace_back().reserve(pointsPerLine);
                lines.back() << toQt(last);
            }
            lines.back() << toQt(last = point);
        }
    }
    return lines;
}

void RoutePainter::paint(QPainter &painter, const Bounds &view, const Bounds &area,
                         const std::function<void(std::size_t)> &underlay) const {
    const SavedPainter saved(painter);
    const double pixel = pixelOf(painter);
    const Bounds near = area.grown(roadReach + 12 * pixel);
    const Detail detail = detailFor(view);
    std::vector<std::vector<QPolygonF>> lines(shapes_.size());
    for (std::size_t route = 0; route < shapes_.size(); ++route)
        lines[route] = linesOf(route, near, detail == Detail::Fine ? pixel : 3 * pixel);

    painter.setRenderHint(QPainter::Antialiasing, detail == Detail::Fine);
    if (detail == Detail::Thin) {
        for (std::size_t route = 0; route < shapes_.size(); ++route)
            stroke(painter, lines[route], QPen(shapes_[route].color, 0));
        return;
    }
    if (roads_) // every verge first, so that roads merge where they meet
        for (const QPen &pen :
             {roundPen(QColor(0x94, 0x7f, 0x57), 2 * roadReach), roundPen(QColor(0xc2, 0xab, 0x7c), 2 * roadReach - 6)})
            for (std::size_t route = 0; route < shapes_.size(); ++route)
                if (!shapes_[route].route.navigate)
                    stroke(painter, lines[route], pen);
    for (std::size_t route = 0; route < shapes_.size(); ++route) {
        if (lines[route].empty())
            continue;
        if (underlay)
            underlay(route);
        stroke(painter, lines[route], roundPen(QColor(0x26, 0x2d, 0x3a), 5 * pixel));
        stroke(painter, lines[route],
               roundPen(shapes_[route].blockedAt ? colors::bad : shapes_[route].color, 2.6 * pixel));
        paintArrows(painter, shapes_[route], near);
    }
    for (const Shape &shape : shapes_)
        if (shape.blockedAt && !shape.route.hidden)
            paintBlockedMark(painter, *shape.blockedAt);
}

void RoutePainter::paintArrows(QPainter &painter, const Shape &shape, const Bounds &area) {
    const double pixel = pixelOf(painter);
    for (std::size_t i = 0; i < shape.legs.size(); ++i) {
        const Cubic &leg = shape.legs[i];
        const Vec2 place = leg.at(0.5);
        // Short legs get an arrow only now and then.
        if (!area.contains(place) || (leg.roughLength(0, 1) < 56 * pixel && i % 8 != 4))
            continue;
        const Vec2 ahead = leg.heading(0.5, 1) * (4 * pixel);
        const Vec2 side = Vec2{-ahead.y, ahead.x} * 1.3;
        drawEdged(painter, {{toQt(place - ahead + side), toQt(place + ahead), toQt(place - ahead - side)}},
                  colors::paper, 2);
    }
}

} // namespace waymark
