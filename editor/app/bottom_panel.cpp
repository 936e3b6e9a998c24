#include "editor/app/bottom_panel.h"

#include "editor/panels/balance_panel.h"
#include "editor/panels/playtest_panel.h"
#include "editor/panels/points_table.h"
#include "editor/panels/problems_list.h"
#include "editor/panels/timeline.h"
#include "editor/panels/tower_report.h"
#include "editor/panels/transport.h"
#include "editor/panels/wave_report.h"

#include <QHBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace waymark {

BottomPanel::BottomPanel(Editor &editor, const Actions &actions, int transportWidth) : tabs_(new QTabWidget) {
    Document &document = editor.document;
    Preview &preview = editor.preview;
    auto *transport = new Transport(preview.playback(), {actions["toStart"], actions["frameBack"], actions["play"],
                                                         actions["frameOn"], actions["loop"]});
    transport->setFixedWidth(transportWidth);
    connect(&preview, &Preview::frameChanged, transport, &Transport::showTime);

    tabs_->tabBar()->setAccessibleName(tr("Timeline and reports"));
    tabs_->addTab(new Timeline(document, preview), tr("Timeline"));
    tabs_->addTab(new PointsTable(document, preview), tr("Points"));
    tabs_->addTab(new TowerReport(document, preview), tr("Tower Report"));
    tabs_->addTab(new WaveReport(document, preview), tr("Wave Report"));
    tabs_->addTab(new BalancePanel(document, preview), tr("Balance"));
    auto *problems = new ProblemsList(document, preview);
    connect(problems, &ProblemsList::counted, this,
            [this, tab = tabs_->addTab(problems, tr("Problems"))](std::size_t count) {
                tabs_->setTabText(tab, count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
            });

    auto *pages = new QStackedWidget;
    pages->addWidget(tabs_);
    pages->addWidget(new PlaytestPanel(editor.playtest, preview, editor.bench.towerType));
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&editor.playtest, &Playtest::stageChanged, this,
            [pages, &editor] { pages->setCurrentIndex(editor.playtest.stage() == Playtest::Stage::Off ? 0 : 1); });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(transport);
    row->addWidget(pages);
}

void BottomPanel::bringToFront(QWidget *page) {
    tabs_->setCurrentWidget(page);
}

} // namespace waymark
