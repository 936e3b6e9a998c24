#include "editor/render/scenery.h"

#include "editor/render/colors.h"
#include "editor/render/stamp_families.h"

#include <utility>

namespace waymark {
namespace {

constexpr QColor grass{0x47, 0x79, 0x50};
constexpr QColor stone{0x6b, 0x68, 0x70};

/// The columns and rows of cells of `side` that touch `area` within the level.
QRect cellsIn(const Level &level, const Bounds &area, double side) {
    const QRectF shown = toQt(area) & QRectF(0, 0, level.size.x, level.size.y);
    return QRectF(shown.topLeft() / side, shown.size() / side).toAlignedRect();
}

void paintLitter(QPainter &painter, const Level &level, Assets &assets, const Bounds &area) {
    constexpr int patch = 72;
    if (patch / pixelOf(painter) < 24)
        return;
    const Bounds inside = Bounds{{}, level.size}.grown(-20);
    const QRect patches = cellsIn(level, area.grown(Art::reach), patch);
    Stamps::Press press(assets.stamps, painter);
    for (int row = patches.top(); row <= patches.bottom(); ++row) {
        for (int column = patches.left(); column <= patches.right(); ++column) {
            // Scattered by a hash of the patch, so that the ground is the same in every picture.
            std::uint32_t dice = (column * 0x9E3779B1U + row) * 0x85EBCA6BU;
            dice = (dice ^ (dice >> 15U)) * 0xC2B2AE35U >> 8U;
            const Vec2 place{static_cast<double>(column * patch + dice % patch),
                             static_cast<double>(row * patch + dice / patch % patch)};
            const std::uint32_t kind = dice / (patch * patch) % 16;
            const int variant = (level.ground == Ground::Stone ? 2 : 0) + (kind < 2 ? 1 : 0);
            if (kind < 9 && inside.contains(place))
                press.stamp({LitterStamp, variant}, place, Art::reach, [&](QPainter &p) {
                    assets.art.drawProp(p, std::array{"tuft", "bush", "crack", "rubble"}[variant]);
                });
        }
    }
}

void paintPicture(QPainter &painter, Assets &assets) {
    const SavedPainter saved(painter);
    const double zoom = painter.deviceTransform().m11();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 2); // pixel art stays crisp when it is enlarged
    painter.drawImage(assets.background.area, assets.background.pictureFor(zoom));
}

void paintWalls(QPainter &painter, const Level &level, Assets &assets, const Bounds &area) {
    const double cell = level.grid.cell;
    const QRect cells = cellsIn(level, area, cell);
    const bool overPicture = !level.background.empty();
    // Rows are left out where several share a pixel.
    const int rowStep = std::max(1, static_cast<int>(pixelOf(painter) / cell));
    const bool detailed = !overPicture && cell >= 10 * pixelOf(painter);
    const QColor color = overPicture ? colors::faded(colors::ink, 0.4) : QColor(0x2b, 0x2f, 0x3c);
    QList<QRectF> faces;
    for (int row = cells.top() / rowStep * rowStep;
         row <= cells.bottom() && std::cmp_less(row, level.grid.blocked.size()); row += rowStep) {
        const std::string_view walls = std::string_view(level.grid.blocked[row]).substr(0, cells.right() + 1);
        for (std::size_t from = walls.find('#', cells.left()); from != std::string_view::npos;) {
            const std::size_t to = std::min(walls.find('.', from), walls.size());
            painter.fillRect(QRectF(static_cast<double>(from) * cell, row * cell, static_cast<double>(to - from) * cell,
                                    cell * rowStep),
                             color);
            for (std::size_t column = from; detailed && column < to; ++column)
                faces << QRectF(static_cast<double>(column) * cell, row * cell, cell, cell);
            from = walls.find('#', to);
        }
    }
    Stamps::Press press(assets.stamps, painter);
    for (const QRectF &face : faces)
        press.stamp({WallStamp, 0, 0, cell / 32}, toVec(face.center()), Art::reach,
                    [&](QPainter &p) { assets.art.drawProp(p, "wall"); });
}

} // namespace

void paintGround(QPainter &painter, const Level &level, Assets &assets, const Bounds &area) {
    const SavedPainter saved(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF whole(0, 0, level.size.x, level.size.y);
    painter.fillRect(whole & toQt(area), level.background.empty() && level.ground == Ground::Meadow ? grass : stone);
    if (level.background.empty()) {
        paintLitter(painter, level, assets, area);
    } else if (!assets.background.picture.isNull()) {
        paintPicture(painter, assets);
    } else if (!assets.background.faults.empty()) { // or else it is still being read

        Stamps::Press press(assets.stamps, painter);
        press.stamp({MissingStamp, 0, 0, 3}, level.size / 2, Art::reach,
                    [&](QPainter &p) { assets.art.drawProp(p, "missing"); });
    }
    paintWalls(painter, level, assets, area);
}

void paintGrid(QPainter &painter, const Level &level, const Bounds &area) {
    double side = level.grid.cell;
    while (side < 8 * pixelOf(painter))
        side *= 4;
    const QRect cells = cellsIn(level, area, side);
    const QRectF shown = toQt(area) & QRectF(0, 0, level.size.x, level.size.y);
    QList<QLineF> lines;
    for (int column = cells.left(); column <= cells.right(); ++column)
        lines << QLineF(column * side, shown.top(), column * side, shown.bottom());
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        lines << QLineF(shown.left(), row * side, shown.right(), row * side);

    const SavedPainter saved(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Mid grey shows on dark and light pictures alike.
    painter.setPen(QPen(level.background.empty() ? colors::faded(Qt::white, 0.07) : colors::faded(Qt::gray, 0.35), 0));
    painter.drawLines(lines);
}

} // namespace waymark
