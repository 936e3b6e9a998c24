#pragma once

#include "editor/panels/run_panel.h"

namespace waymark {

class Plot;
class RowsView;

/// Each wave's result, every leak, and gold and lives over time.
class WaveReport : public RunPanel {
    Q_OBJECT
public:
    WaveReport(Document &document, Preview &preview);

private:
    void showRun(const std::shared_ptr<const Run> &run) override;

    RowsView *waves_;
    RowsView *leaks_;
    Plot *plot_;
    std::vector<UnitId> leaked_;
};

} // namespace waymark
