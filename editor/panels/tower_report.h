#pragma once

#include "editor/panels/run_panel.h"

namespace waymark {

class RowsView;

/// Each tower's score. For the selected one, its misses and how each of the four aims would do.
class TowerReport : public RunPanel {
    Q_OBJECT
public:
    TowerReport(Document &document, Preview &preview);

private:
    void showRun(const std::shared_ptr<const Run> &run) override;
    void showMisses(const std::shared_ptr<const Run> &run, std::optional<std::size_t> tower);
    void showAims(const Level &level, std::optional<std::size_t> tower);

    RowsView *towers_;
    RowsView *aims_;
    RowsView *misses_;
    std::vector<Shot> missed_;
    std::optional<std::pair<Level, std::size_t>> compared_;
    BackgroundJob comparison_;
};

} // namespace waymark
