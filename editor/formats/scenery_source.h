#pragma once

#include "core/level/edits.h"

#include <QRect>
#include <QString>

namespace waymark {

/// A part of a picture, placed in the level.
struct SceneryPiece {
    QString picture;
    QRect source;      ///< Null for all of it.
    Transform placing; ///< From the part's own pixels, with 0, 0 at its top left.
    double opacity = 1;
    std::string clear; ///< A colour that stands for transparency, if any.
    std::string tint;
};

/// Takes a map's tiles and pictures from the bottom up, so that this room needs no painter.
class ScenerySink {
public:
    virtual ~ScenerySink() = default;

    /// Comes first. `color` may be empty.
    virtual void begin(const Bounds &area, const std::string &color) = 0;
    virtual void draw(const SceneryPiece &piece) = 0;
    /// Empty if it cannot be read.
    virtual QSize sizeOf(const QString &picture) = 0;
    /// A file that the scenery depends on, beside its pictures, and why it could not be read if so.
    virtual void dependOn(const QString &path, const std::string &fault = {}) = 0;
};

/// Each throws an Error if the map itself cannot be read.
void drawTiledMap(const QString &path, ScenerySink &sink);
void drawLdtkLevel(const QString &path, const std::string &level, ScenerySink &sink);

/// Mirrors a piece within its own box.
[[nodiscard]] inline Transform flipped(Vec2 size, bool across, bool down) {
    return {{across ? -1.0 : 1.0, 0}, {0, down ? -1.0 : 1.0}, size / 2};
}

} // namespace waymark
