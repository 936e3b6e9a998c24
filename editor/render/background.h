#pragma once

#include <QImage>
#include <QStringList>

namespace waymark {

/// What a level's `background` shows: a picture, or the tiles and pictures of a Tiled map or an LDtk level.
struct Background {
    QImage picture; ///< Null if there is none, or it cannot be read.
    QRectF area;    ///< Where it lies in the level.
    QStringList files;
    std::vector<std::string> faults; ///< A map is still drawn without the pictures that are missing.
    std::vector<QImage> halves;

    /// The picture halved as often as still leaves `zoom` of its pixels, since Qt's scaling skips the rest.
    const QImage &pictureFor(double zoom);
};

/// An LDtk level is linked as "project.ldtk#Level".
[[nodiscard]] Background loadBackground(const QString &link);

} // namespace waymark
