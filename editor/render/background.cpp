#include "editor/render/background.h"

#include "core/level/error.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/scenery_source.h"
#include "editor/render/picture.h"

#include <QFileInfo>
#include <QPainter>

#include <map>
#include <span>

namespace waymark {
namespace {

QColor colorOf(const std::string &text) {
    return QColor::fromString(text.starts_with('#') ? toQt(text) : '#' + toQt(text));
}

/// Paints a map's pieces into one picture, which is made smaller if the map is huge.
class Composer : public ScenerySink {
public:
    explicit Composer(Background &background) : background_(background) {}

    void begin(const Bounds &area, const std::string &color) override {
        constexpr double mostPixels = limits::picturePixels;
        constexpr double longestSide = 32000;
        const Vec2 size{std::max(1.0, area.size().x), std::max(1.0, area.size().y)};
        const double scale =
            std::min({1.0, std::sqrt(mostPixels / (size.x * size.y)), longestSide / std::max(size.x, size.y)});
        background_.area = toQt(area);
        background_.picture = QImage(qCeil(size.x * scale), qCeil(size.y * scale), QImage::Format_ARGB32_Premultiplied);
        background_.picture.fill(colorOf(color).isValid() ? colorOf(color) : Qt::transparent);
        view_ = {{scale, 0}, {0, scale}, {}, -area.min * scale};
        painter_.begin(&background_.picture);
    }

    void draw(const SceneryPiece &piece) override {
        const QImage &picture = prepared(piece);
        const Transform placing = piece.placing.then(view_);
        painter_.setWorldTransform(
            {placing.xAxis.x, placing.xAxis.y, placing.yAxis.x, placing.yAxis.y, placing.shift.x, placing.shift.y});
        painter_.setOpacity(piece.opacity);
        const QRect source = piece.source.isNull() ? picture.rect() : piece.source;
        const QRectF covered =
            painter_.worldTransform().mapRect(QRectF({}, source.size())) & background_.picture.rect();
        constexpr double leastPixels = 256; // what a piece costs, however small
        painted_.add(static_cast<std::size_t>(std::max(leastPixels, covered.width() * covered.height())));
        painter_.drawImage(QPoint(), picture, source);
    }

    QSize sizeOf(const QString &picture) override { return prepared({picture}).size(); }

    void dependOn(const QString &path, const std::string &fault) override {
        background_.files << path;
        if (!fault.empty())
            background_.faults.push_back(fault);
    }

private:
    const QImage &prepared(const SceneryPiece &piece) {
        const auto [entry, fresh] = pictures_.try_emplace({piece.picture, piece.clear, piece.tint});
        QImage &picture = entry->second;
        if (!fresh)
            return picture;
        if (piece.clear.empty() && piece.tint.empty()) {
            try {
                picture = loadPicture(piece.picture);
                dependOn(piece.picture, {});
            } catch (const Error &fault) {
                dependOn(piece.picture, fault.what());
            }
            pixels_.add(picture.sizeInBytes() / sizeof(QRgb));
            return picture;
        }
        const QImage &plain = prepared({piece.picture});
        pixels_.add(plain.sizeInBytes() / sizeof(QRgb));
        picture = plain.convertToFormat(QImage::Format_ARGB32);
        const QColor clear = colorOf(piece.clear);
        const QColor tint = colorOf(piece.tint).isValid() ? colorOf(piece.tint) : Qt::white;
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb)))
            pixel = clear.isValid() && pixel == clear.rgb()
                        ? 0
                        : qRgba(qRed(pixel) * tint.red() / 255, qGreen(pixel) * tint.green() / 255,
                                qBlue(pixel) * tint.blue() / 255, qAlpha(pixel) * tint.alpha() / 255);
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        return picture;
    }

    Background &background_;
    QPainter painter_;
    Transform view_;
    Tally pixels_ = pixelAllowance();
    Tally painted_{64 * limits::picturePixels, "pixels to paint"};
    std::map<std::tuple<QString, std::string, std::string>, QImage> pictures_;
};

} // namespace

const QImage &Background::pictureFor(double zoom) {
    const QImage *best = &picture;
    for (std::size_t i = 0; (zoom *= 2) <= 1 && best->width() > 1 && best->height() > 1; best = &halves[i++])
        if (i == halves.size())
            halves.push_back(best->scaled(best->size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return *best;
}

Background loadBackground(const QString &link) {
    Background background;
    const bool ldtk = link.contains('#') && !QFileInfo::exists(link) && !link.section('#', -1).contains('.');
    const QString path = ldtk ? link.section('#', 0, -2) : link;
    background.files << path;
    try {
        Composer composer(background);
        if (ldtk) {
            drawLdtkLevel(path, link.section('#', -1).toStdString(), composer);
        } else if (QStringList{"tmx", "tmj", "json"}.contains(QFileInfo(path).suffix().toLower())) {
            drawTiledMap(path, composer);
        } else {
            background.picture = loadPicture(path);
            background.area = background.picture.rect();
        }
    } catch (const Error &fault) {
        background.faults.emplace_back(fault.what());
    }
    return background;
}

} // namespace waymark
