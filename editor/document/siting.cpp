#include "editor/document/siting.h"

#include "core/combat/simulate.h"
#include "core/level/presets.h"

#include <utility>

namespace waymark {

Siting::Siting(const Document &document, const Preview &preview) : document_(document), preview_(preview) {
    connect(&preview, &Preview::runChanged, this, &Siting::refresh);
    connect(&document, &Document::settled, this, &Siting::refresh);
}

void Siting::setType(const std::optional<std::string> &type) {
    if (std::exchange(type_, type) != type)
        refresh();
}

void Siting::refresh() {
    place_.reset();
    forecastJob_.cancel();
    heatJob_.cancel();
    if (std::exchange(heat_, nullptr))
        Q_EMIT heatChanged();
    const auto run = preview_.current();
    if (!type_ || !run || document_.inGesture())
        return;
    const auto type = towerTypeNamed(run->level, *type_);
    if (!type)
        return;
    heatJob_.start([this, run, range = type->range](const std::stop_token &stop) -> BackgroundJob::Delivery {
        return [this, heat = std::make_shared<const HeatMap>(heatMapOf(*run, range, stop))] {
            heat_ = heat;
            Q_EMIT heatChanged();
        };
    });
}

std::optional<LeakCount> Siting::forecastAt(Vec2 place) {
    using namespace std::chrono_literals;
    if (!type_ || !towerTypeNamed(document_.level(), *type_))
        return std::nullopt;
    if (std::exchange(place_, place) != place) {
        forecast_.reset();
        Level trial = document_.level();
        addTower(trial, *type_, place);
        const auto work = [this, trial](const std::stop_token &stop) -> BackgroundJob::Delivery {
            return [this, leaks = leakCount(simulate(trial, {.keepHistory = false, .stop = stop}))] {
                forecast_ = leaks;
                Q_EMIT forecastReady();
            };
        };
        forecastJob_.start(work, 8ms);
    }
    return forecast_;
}

} // namespace waymark
