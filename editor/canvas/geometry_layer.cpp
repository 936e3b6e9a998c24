#include "core/combat/aiming.h"
#include "editor/canvas/items.h"
#include "editor/document/readouts.h"
#include "editor/render/colors.h"

namespace waymark {
namespace {

void paintSectors(QPainter &painter, const MotionState &motion) {
    constexpr double radius = 62;
    const SavedPainter saved(painter);
    const QPointF centre = painter.worldTransform().map(toQt(motion.position));
    painter.setWorldTransform(QTransform::fromTranslate(centre.x(), centre.y()));
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    for (int code = 0; code < directionCount; ++code) {
        const bool lit = code == codeOf(motion.direction);
        painter.setPen(QPen(colors::faded(Qt::white, 0.55), 1));
        painter.setBrush(lit ? colors::faded(colors::highlight, 0.4) : colors::faded(colors::ink, 0.22));
        painter.drawPie(QRectF(-radius, -radius, 2 * radius, 2 * radius), qRound((67.5 - 45 * code) * 16), 45 * 16);
        painter.setPen(lit ? colors::ink : colors::paper);
        const QPointF label = toQt(headingOf(static_cast<Direction>(code)) * (radius - 13));
        painter.drawText(QRectF(label - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, QString::number(code));
    }
}

void paintTriangle(QPainter &painter, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    if (length(way) < 1e-6)
        return;
    const Vec2 corner{to.x, from.y};
    const QColor across(0xff, 0x9a, 0x9a);
    const QColor down(0x9d, 0xf0, 0xa8);
    drawEdged(painter, {{toQt(from), toQt(corner)}}, across, 1.5, Qt::DashLine);
    drawEdged(painter, {{toQt(corner), toQt(to)}}, down, 1.5, Qt::DashLine);
    drawEdged(painter, {{toQt(from), toQt(to)}}, colors::highlight, 2);
    if (length(way) < 170 * pixelOf(painter)) { // its labels would cover the sectors
        drawTag(painter, from, {0, 78},
                QString("dx %1   dy %2   %3")
                    .arg(figureText(way.x, 1), figureText(way.y, 1), figureText(length(way), 1, "px")));
        return;
    }
    const double right = way.x < 0 ? -1 : 1;
    const double below = way.y < 0 ? -1 : 1;
    drawTag(painter, lerp(from, corner, 0.7), {0, -14 * below}, "dx " + figureText(way.x, 1), across);
    drawTag(painter, lerp(corner, to, 0.5), {40 * right, 8 * below}, "dy " + figureText(way.y, 1), down);
    drawTag(painter, lerp(from, to, 0.7), {-24 * right, 18 * below}, figureText(length(way), 1, "px"),
            colors::highlight);
}

void paintAim(QPainter &painter, Vec2 muzzle, Vec2 aim) {
    const double arm = 8 * pixelOf(painter);
    drawEdged(painter, {{toQt(muzzle), toQt(aim)}}, colors::fire, 1, Qt::DashLine);
    for (const Vec2 half : {Vec2{arm, 0}, Vec2{0, arm}})
        drawEdged(painter, {{toQt(aim - half), toQt(aim + half)}}, colors::fire, 2);
}

} // namespace

void paintGeometry(QPainter &painter, const Stage &stage, const Bounds &area) {
    if (!stage.options.geometry)
        return;
    const Run &run = stage.bench.preview.run();
    const Frame &frame = stage.bench.preview.frame();
    for (std::size_t i = 0; i < frame.towers.size(); ++i) {
        const TowerView &tower = frame.towers[i];
        const Vec2 muzzle = run.level.towers[i].position();
        if (!tower.type || !tower.target ||
            !area.grown(run.level.towerTypes[*tower.type].bulletReach()).contains(muzzle))
            continue;
        Tracker target(run.trajectoryOf(run.units[*tower.target]));
        paintAim(painter, muzzle, aimPoint(muzzle, run.level.towerTypes[*tower.type], target, frame.time));
    }
    if (const UnitView *unit = stage.bench.preview.followedView()) {

        paintSectors(painter, unit->motion);
        paintTriangle(painter, unit->motion.position,
                      unit->motion.course->route.points[nextPoint(unit->motion).index].position());
    }
}

} // namespace waymark
