#pragma once

#include "core/analysis/sweep.h"
#include "editor/panels/run_panel.h"

class QComboBox;

namespace waymark {

class NumberBox;
class Plot;

/// Plots leaks against any one number of the level. A click on the plot gives the number that value.
class BalancePanel : public RunPanel {
    Q_OBJECT
public:
    BalancePanel(Document &document, Preview &preview);

private:
    void showRun(const std::shared_ptr<const Run> &run) override;
    void listKeys(const Level &level);
    void takeValue(double near);
    void showMessage(const QString &text);

    QComboBox *key_;
    NumberBox *from_;
    NumberBox *to_;
    Plot *plot_;
    std::vector<std::string> keys_;
    std::optional<Interval> range_;
    std::optional<Variation> variation_;
    Level swept_; ///< With the varied number at its first value, so that changing just that number needs no new sweep.
    BackgroundJob job_;
};

} // namespace waymark
