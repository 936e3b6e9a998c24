#pragma once

#include <QImage>

namespace waymark {

/// Reads a picture, ready for quick painting. Throws an Error that names the file and the cause.
[[nodiscard]] QImage loadPicture(const QString &path);

/// Patterns such as "*.png *.jpg" for all that loadPicture reads.
[[nodiscard]] QString picturePatterns();

} // namespace waymark
