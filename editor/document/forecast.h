#pragma once

#include "core/analysis/report.h"
#include "editor/document/preview.h"

namespace waymark {

/// How many units leak in the level as it is now, and how many did before the last edit.
class Forecast : public QObject {
    Q_OBJECT
public:
    Forecast(const Document &document, const Preview &preview);

    /// As in "3 of 20 leak (was 5)". It never gives an outdated figure, and is empty if nothing can leak.
    [[nodiscard]] QString text() const;

Q_SIGNALS:
    void changed();

private:
    const Preview &preview_;
    std::optional<LeakCount> now_;
    std::optional<LeakCount> settled_; ///< For the level as it last stood between edits.
    std::optional<LeakCount> was_;
};

} // namespace waymark
