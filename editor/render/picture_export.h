#pragma once

#include "core/combat/run.h"

#include <QSize>
#include <QString>

#include <functional>

namespace waymark {

enum class PictureFormat : std::uint8_t { Png, Svg, Gif };

inline constexpr int largestPictureSide = 8192;

[[nodiscard]] std::optional<PictureFormat> pictureFormatOf(const QString &path);

struct PictureJob {
    QString path;                ///< Its ending gives the format.
    double from = 0;             ///< The moment of a still, or a GIF's first.
    std::optional<double> until; ///< A GIF's last moment, if not the end of the run.
    std::optional<QSize> size;   ///< The level is fitted into it.
};

/// The level's own size, made smaller if that is too large for the format.
[[nodiscard]] QSize naturalSize(const Level &level, PictureFormat format);

/// Told of each frame done. Returning false cancels the export, and no file is written.
using ExportProgress = std::function<bool(int done, int total)>;

/// Writes the picture, or throws an Error. Returns a message for each linked picture that had to be a placeholder.
std::vector<std::string> exportPicture(const Run &run, const PictureJob &job, const ExportProgress &progress);

} // namespace waymark
