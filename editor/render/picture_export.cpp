#include "editor/render/picture_export.h"

#include "core/level/error.h"
#include "editor/formats/files.h"
#include "editor/render/actor_painter.h"
#include "editor/render/colors.h"
#include "editor/render/gif_writer.h"
#include "editor/render/route_painter.h"
#include "editor/render/scenery.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace waymark {
namespace {

/// Paints a level, fitted into a picture, with the painters that the canvas uses.
class Camera {
public:
    Camera(const Run &run, QSize size) : run_(run), size_(size) {
        assets_.load(run.level);
        const Bounds level = assets_.areaOf(run.level);
        const double zoom = std::min(size.width() / level.size().x, size.height() / level.size().y);
        view_ = QTransform(zoom, 0, 0, zoom, size.width() / 2.0 - level.centre().x * zoom,
                           size.height() / 2.0 - level.centre().y * zoom);
        area_ = toBounds(view_.inverted().mapRect(QRectF({}, size)));
    }

    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] std::vector<std::string> faults() const { return assets_.faults(); }

    void paintStill(QPainter &painter) {
        painter.fillRect(QRect({}, size_), colors::ink);
        aim(painter);
        paintGround(painter, run_.level, assets_, area_);
        RoutePainter routes;
        routes.update(run_.level, walkedRoutes(run_.level));
        routes.paint(painter, area_, area_);
    }

    void paintMoving(QPainter &painter, double time) {
        aim(painter);
        paintActors(painter, run_.level, run_, frameAt(run_, time), assets_, area_);
    }

    [[nodiscard]] QImage pictureAt(double time) {
        if (still_.isNull()) {
            still_ = QImage(size_, QImage::Format_RGB32);
            QPainter painter(&still_);
            paintStill(painter);
        }
        QImage picture = still_.copy();
        QPainter painter(&picture);
        paintMoving(painter, time);
        painter.end();
        return picture;
    }

private:
    void aim(QPainter &painter) const {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setWorldTransform(view_);
    }

    const Run &run_;
    QSize size_;
    QTransform view_;
    Bounds area_;
    Assets assets_;
    QImage still_;
};

QByteArray svgOf(Camera &camera, double time) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(camera.size());
    svg.setViewBox(QRect({}, camera.size()));
    svg.setTitle("Waymark level"); // not the level's name: Qt writes a title without escaping it
    svg.setDescription("Made with Waymark");
    QPainter painter(&svg);
    camera.paintStill(painter);
    camera.paintMoving(painter, time);
    painter.end();
    return buffer.data();
}

QByteArray pngOf(Camera &camera, double time) {
    QBuffer buffer;
    return camera.pictureAt(time).save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

std::optional<QByteArray> gifOf(Camera &camera, Interval during, const ExportProgress &progress) {
    const int frames = std::max(1, qRound((during.end - during.begin) * GifWriter::framesPerSecond));
    constexpr int sampled = 12;
    Palette palette;
    for (int i = 0; i < sampled; ++i)
        palette.learn(camera.pictureAt(during.begin + (during.end - during.begin) * i / sampled));

    GifWriter gif(camera.size(), std::move(palette));
    for (int frame = 0; frame < frames; ++frame) {
        gif.add(camera.pictureAt(during.begin + static_cast<double>(frame) / GifWriter::framesPerSecond));
        if (!progress(frame + 1, frames))
            return std::nullopt;
    }
    return gif.finish();
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const QString &path) {
    const qsizetype index = QStringList{"png", "svg", "gif"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<PictureFormat>(index));
}

QSize naturalSize(const Level &level, PictureFormat format) {
    const double longest = format == PictureFormat::Gif ? 1280 : largestPictureSide;
    const Vec2 size = level.size * std::min(1.0, longest / std::max(level.size.x, level.size.y));
    return {std::max(1, qRound(size.x)), std::max(1, qRound(size.y))};
}

std::vector<std::string> exportPicture(const Run &run, const PictureJob &job, const ExportProgress &progress) {
    const auto format = pictureFormatOf(job.path);
    if (!format)
        throw Error(job.path.toStdString(), "", "a picture's name must end in .png, .svg or .gif");
    Camera camera(run, job.size.value_or(naturalSize(run.level, *format)));
    std::optional<QByteArray> bytes;
    if (format == PictureFormat::Gif) {
        bytes = gifOf(camera, {job.from, std::max(job.from, job.until.value_or(run.duration))}, progress);
    } else {
        bytes = format == PictureFormat::Svg ? svgOf(camera, job.from) : pngOf(camera, job.from);
        if (!progress(1, 1))
            bytes.reset();
    }
    if (bytes && bytes->isEmpty())
        throw Error(job.path.toStdString(), "", "the picture could not be encoded");
    if (bytes)
        writeFile(job.path, viewOf(*bytes));
    return camera.faults();
}

} // namespace waymark
