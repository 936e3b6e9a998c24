#include "editor/render/art.h"

#include "editor/formats/level_file.h"
#include "editor/render/colors.h"
#include "editor/render/painting.h"

namespace waymark {
namespace {

/// The ground is seen from above and in front, so depth is foreshortened.
Vec2 onScreen(Vec2 ground) {
    return {ground.x, ground.y * 0.42};
}

struct Stride {
    double swing; ///< How far a foot goes ahead of its hip.
    double lift;
    double bob;
    double lean; ///< In degrees.
};

constexpr std::array<Stride, 3> strides{{{0, 0, 0, 0}, {5.5, 2, 1, 2}, {9, 4.5, 2.4, 13}}};
constexpr double limbLength = 8.6;

} // namespace

void Art::drawProp(QPainter &painter, const QString &name) {
    drawElement(painter, "props", name);
}

void Art::drawFigure(QPainter &painter, std::size_t figure, Direction direction, Action action, int pose) {
    const QString file = toQt(builtInSprites[figure]);
    const SavedPainter saved(painter);
    if (direction > Direction::South) {
        direction = mirrored(direction);
        painter.scale(-1, 1);
    }
    const Stride stride = strides[static_cast<std::size_t>(action)];
    const Vec2 cycle = turnOf(360.0 * pose / posesPerCycle);
    const Vec2 ahead = headingOf(direction);
    const Vec2 right{-ahead.y, ahead.x};

    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::faded(Qt::black, 0.26));
    painter.drawEllipse(QPointF(0, 19), 13, 5);
    if (action == Action::Run) {
        painter.setBrush(colors::faded(Qt::white, 0.55));
        for (const int puff : {0, 1}) {
            const double age = (pose % 4 + 4 * puff) / 8.0;
            painter.drawEllipse(toQt(Vec2{0, 18} - onScreen(ahead) * (13 + 14 * age)), 4 - 2.5 * age, 3.4 - 2 * age);
        }
    }
    painter.translate(0, -stride.bob * std::abs(cycle.y));
    painter.rotate(stride.lean * ahead.x);

    const auto drawLimb = [&](const QString &limb, Vec2 joint, double swing, double lift, double splay) {
        const Vec2 tip = onScreen(ahead * swing + right * splay) + Vec2{0, limbLength - lift - std::abs(swing) / 5};
        const Vec2 down = normalized(tip, {0, 1});
        const double stretch = std::max(0.55, length(tip) / limbLength);
        const SavedPainter savedForLimb(painter);
        painter.setWorldTransform(QTransform(down.y, -down.x, down.x * stretch, down.y * stretch, joint.x, joint.y),
                                  true);
        drawElement(painter, file, limb);
    };
    const auto drawArm = [&](double side) {
        drawLimb("arm", Vec2{0, 1.5} + onScreen(right * side) * 8.5 * (1 - std::abs(ahead.x) / 4),
                 -side * stride.swing * cycle.y, 0, side * 2);
    };

    // Facing east, the figure's right side is the nearer one.
    for (const double side : {-1.0, 1.0})
        drawLimb("leg", Vec2{0, 10.5} + onScreen(right * side) * 3.8, side * stride.swing * cycle.y,
                 stride.lift * std::max(0.0, side * cycle.x), 0);
    drawArm(-1);
    if (ahead.x == 0)
        drawArm(1);
    drawElement(painter, file, "facing-" + QString::number(codeOf(direction)));
    if (ahead.x != 0)
        drawArm(1);
}

void Art::drawElement(QPainter &painter, const QString &file, const QString &element) {
    QSvgRenderer &drawing = files_.try_emplace(file, ":/art/" + file + ".svg").first->second;
    drawing.render(&painter, element, drawing.boundsOnElement(element));
}

std::size_t figureOf(const UnitType &type) {
    const auto *const named = std::ranges::find(builtInSprites, type.sprite.empty() ? type.name : type.sprite);
    if (named != builtInSprites.end())
        return static_cast<std::size_t>(named - builtInSprites.begin());
    return type.health ? 1 : 0;
}

} // namespace waymark
