#pragma once

#include "core/analysis/coverage.h"
#include "core/analysis/report.h"
#include "editor/document/preview.h"

namespace waymark {

/// Helps to choose a tower's place: a heat map of the level, and the forecast with a tower at one spot.
class Siting : public QObject {
    Q_OBJECT
public:
    Siting(const Document &document, const Preview &preview);

    /// The type about to be placed. With none, nothing is worked out.
    void setType(const std::optional<std::string> &type);
    /// Null until one is ready for the level as it is now.
    [[nodiscard]] const HeatMap *heat() const { return heat_.get(); }
    /// None if it is not known yet; `forecastReady` then follows.
    [[nodiscard]] std::optional<LeakCount> forecastAt(Vec2 place);

Q_SIGNALS:
    void heatChanged();
    void forecastReady();

private:
    void refresh();

    const Document &document_;
    const Preview &preview_;
    std::optional<std::string> type_;
    std::shared_ptr<const HeatMap> heat_;
    std::optional<Vec2> place_;
    std::optional<LeakCount> forecast_;
    BackgroundJob heatJob_;
    BackgroundJob forecastJob_;
};

} // namespace waymark
