#include "editor/panels/problems_list.h"

#include "editor/formats/qt_values.h"

#include <QHeaderView>

namespace waymark {

ProblemsList::ProblemsList(Document &document, const Preview &preview)
    : RowsView("problems", {tr("Problem")}, tr("No problems")), preview_(preview) {
    horizontalHeader()->hide();
    setStatusTip(tr("Click a problem to select what is at fault"));
    connect(&preview, &Preview::runChanged, this, &ProblemsList::refresh);
    connect(this, &RowsView::chosen, this,
            [this, &document](std::size_t row) { document.select(problems_[row].culprits); });
}

void ProblemsList::refresh() {
    using namespace std::chrono_literals;
    const auto work = [this, run = preview_.current()](const std::stop_token &) -> BackgroundJob::Delivery {
        return [this, problems = problemsOf(*run, {}, [](const char *english) { return tr(english).toStdString(); })] {
            problems_ = problems;
            setRows(problems_.size(), [this](std::size_t row) {
                const QString message = toQt(problems_[row].message);
                return QStringList{message.front().toUpper() + message.mid(1)};
            });
            setEnabled(true);
            Q_EMIT counted(problems_.size());
        };
    };
    job_.cancel();
    if (preview_.current())
        job_.start(work, 2ms);
    setEnabled(preview_.current() && !job_.running());
}

} // namespace waymark
