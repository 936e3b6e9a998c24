#pragma once

#include "core/analysis/problems.h"
#include "editor/document/preview.h"
#include "editor/panels/rows_view.h"

namespace waymark {

/// What is wrong with the level. Choosing a problem selects what is at fault.
class ProblemsList : public RowsView {
    Q_OBJECT
public:
    ProblemsList(Document &document, const Preview &preview);

Q_SIGNALS:
    void counted(std::size_t problems);

private:
    void refresh();

    const Preview &preview_;
    std::vector<Problem> problems_;
    BackgroundJob job_;
};

} // namespace waymark
