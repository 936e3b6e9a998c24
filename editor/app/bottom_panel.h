#pragma once

#include "editor/app/actions.h"
#include "editor/app/editor.h"

#include <QWidget>

class QTabWidget;

namespace waymark {

/// The playback controls, and beside them the timeline and the reports, or the shop during a playtest.
class BottomPanel : public QWidget {
    Q_OBJECT
public:
    BottomPanel(Editor &editor, const Actions &actions, int transportWidth);

    void bringToFront(QWidget *page);

private:
    QTabWidget *tabs_;
};

} // namespace waymark
