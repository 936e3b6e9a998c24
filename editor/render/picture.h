#pragma once

#include "core/level/limits.h"
#include "core/level/tally.h"

#include <QImage>

namespace waymark {

/// For the pictures that are kept together: those of one map, or a level's sprite sheets.
[[nodiscard]] inline Tally pixelAllowance() {
    return {2 * limits::picturePixels, "pixels in all its pictures"};
}

/// Reads a picture, ready for quick painting. Throws an Error that names the file and the cause.
[[nodiscard]] QImage loadPicture(const QString &path);
/// The same for its size alone, which is much quicker.
[[nodiscard]] QSize sizeOfPicture(const QString &path);

/// Patterns such as "*.png *.jpg" for all that loadPicture reads.
[[nodiscard]] QString picturePatterns();

} // namespace waymark
