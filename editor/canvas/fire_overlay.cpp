#include "editor/canvas/fire_overlay.h"

#include "editor/render/colors.h"
#include "editor/render/painting.h"

namespace waymark {

namespace {

/// From a dimmed ground through violet and red to yellow. It gets lighter all the way, so it reads without its hues.
QColor heatColor(double share) {
    if (share <= 0)
        return colors::faded(colors::ink, 0.45);
    const auto hue = static_cast<float>(std::fmod(0.72 + 0.43 * share, 1));
    return QColor::fromHsvF(hue, 0.8F, static_cast<float>(0.35 + 0.65 * std::sqrt(share)),
                            static_cast<float>(0.55 + 0.25 * share));
}

} // namespace

void paintCoverage(QPainter &painter, const Route &route, const Level &level, const Bounds &area) {
    constexpr std::array<QRgb, 3> shades{0xff8f1f, 0xf5483f, 0xb8155c};
    constexpr double longestPiece = 160; // on the screen: short lines stroke faster, and can be left out
    const Bounds bounds = boundsOf(route);
    const double farthest = std::ranges::max(level.towerTypes, {}, &TowerType::range).range;
    if (std::ranges::none_of(level.towers,
                             [&](const Tower &tower) { return bounds.grown(farthest).contains(tower.position()); }))
        return;
    const Track track = trackOf(route);
    const std::span<const double> corners = track.pointDistances();
    const double pixel = pixelOf(painter);
    for (const CoveredStretch &stretch : coverageOf(track, level)) {
        const int shade = std::min(stretch.towers, 3) - 1;
        painter.setPen(QPen(QColor(shades[shade]), (11 + 2 * shade) * pixel, Qt::SolidLine, Qt::FlatCap,
                            painter.testRenderHint(QPainter::Antialiasing) ? Qt::RoundJoin : Qt::BevelJoin));
        for (double along = stretch.along.begin; along < stretch.along.end;) {
            const double end = std::min(stretch.along.end, along + longestPiece * pixel);
            if (!area.grown((longestPiece + 8) * pixel).contains(track.at(along).position)) {
                along = std::max(end, along + distance(track.at(along).position, area.centre()) - length(area.size()));
                continue;
            }
            QPolygonF line;
            line << toQt(track.at(along - pixel / 2).position);
            while (along < end) {
                along =
                    std::min({end, along + 6 * pixel, *std::upper_bound(corners.begin(), corners.end() - 1, along)});
                line << toQt(track.at(along).position);
            }
            painter.drawPolyline(line);
        }
    }
}

void paintHeatMap(QPainter &painter, const HeatMap &map, const Level &level) {
    if (map.most <= 0)
        return;
    QImage picture(map.columns, map.rows, QImage::Format_ARGB32);
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            const double share = map.seconds[row * map.columns + column] / map.most;
            picture.setPixelColor(column, row, heatColor(share));
        }
    }
    const SavedPainter saved(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(QRectF(0, 0, level.size.x, level.size.y), picture,
                      QRectF(QPointF(), toQt(level.size / map.cell)));
}

} // namespace waymark
