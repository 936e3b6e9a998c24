#pragma once

#include "editor/document/playback.h"
#include "editor/render/picture_export.h"

class QWidget;

namespace waymark {

/// Asks what to export and where. A still is of the playhead's moment, and a GIF starts out as the loop range.
[[nodiscard]] std::optional<PictureJob> askPictureJob(QWidget *parent, const Level &level, const Playback &playback,
                                                      const QString &suggestedStem);

} // namespace waymark
