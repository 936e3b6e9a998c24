#pragma once

#include "editor/document/forecast.h"
#include "editor/document/playtest.h"
#include "editor/document/siting.h"

#include <QWidget>

namespace waymark {

/// The pills over the top of the canvas: the forecast, gold and lives at the playhead, and the heat map's scale.
class Badges : public QWidget {
    Q_OBJECT
public:
    Badges(const Preview &preview, const Forecast &forecast, const Siting &siting, const Playtest &playtest);
};

} // namespace waymark
