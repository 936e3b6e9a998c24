#pragma once

#include "editor/document/preview.h"

#include <QWidget>

namespace waymark {

/// A panel about the current run. It does no work while hidden, and is greyed out while its figures are outdated.
class RunPanel : public QWidget {
    Q_OBJECT
public:
    RunPanel(Document &document, Preview &preview);

protected:
    virtual void showRun(const std::shared_ptr<const Run> &run) = 0;
    void showEvent(QShowEvent *event) override;
    void refresh();
    /// Side by side, each with its share of the width.
    void layOut(std::initializer_list<std::pair<QWidget *, int>> parts);
    /// Pauses just before `time`, following the unit concerned.
    void seekTo(double time, UnitId unit);

    [[nodiscard]] Document &document() const { return document_; }
    [[nodiscard]] Preview &preview() const { return preview_; }

private:
    Document &document_;
    Preview &preview_;
};

} // namespace waymark
