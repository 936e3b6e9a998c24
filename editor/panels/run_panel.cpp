#include "editor/panels/run_panel.h"

#include <QHBoxLayout>

namespace waymark {

RunPanel::RunPanel(Document &document, Preview &preview) : document_(document), preview_(preview) {
    connect(&preview, &Preview::runChanged, this, &RunPanel::refresh);
}

void RunPanel::showEvent(QShowEvent * /*event*/) {
    refresh();
}

void RunPanel::refresh() {
    if (!isVisible())
        return;
    const auto run = preview_.current();
    setEnabled(run != nullptr);
    if (run)
        showRun(run);
}

void RunPanel::layOut(std::initializer_list<std::pair<QWidget *, int>> parts) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const auto &[part, share] : parts) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(part, share);
    }
}

void RunPanel::seekTo(double time, UnitId unit) {
    preview_.playback().setPlaying(false);
    preview_.playback().seek(time - 0.001); // at the very instant, the unit or the bullet is already gone
    preview_.follow(unit);
}

} // namespace waymark
