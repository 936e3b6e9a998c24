#include "editor/panels/wave_report.h"

#include "core/analysis/report.h"
#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/plot.h"
#include "editor/panels/rows_view.h"
#include "editor/render/colors.h"

namespace waymark {

WaveReport::WaveReport(Document &document, Preview &preview)
    : RunPanel(document, preview),
      waves_(new RowsView("waveResults", {tr("Wave"), tr("Start"), tr("Killed"), tr("Leaked")},
                          tr("Draw a route, then choose Add Wave"))),
      leaks_(new RowsView("leaks", {tr("Leak"), tr("Health"), tr("At")}, tr("Nothing leaks"))),
      plot_(new Plot("purseOverTime", tr("Gold and lives"))) {
    leaks_->setStatusTip(tr("Click a leak to go to it · Health is what the unit had left"));
    layOut({{waves_, 7}, {leaks_, 5}, {plot_, 8}});
    connect(waves_, &RowsView::chosen, this, [&document](std::size_t row) { document.select({.spawns = {row}}); });
    connect(leaks_, &RowsView::chosen, this, [this, &preview](std::size_t row) {
        if (const auto run = preview.current())
            seekTo(run->units[leaked_[row]].gone, leaked_[row]);
    });
    connect(plot_, &Plot::clicked, &preview.playback(), &Playback::seek);
    connect(&preview, &Preview::frameChanged, this, [this, &preview] { plot_->setMarker(preview.frame().time); });
}

void WaveReport::showRun(const std::shared_ptr<const Run> &run) {
    waves_->setRows(run->level.spawns.size(), [run, results = waveResults(*run)](std::size_t row) -> QStringList {
        const Spawn &spawn = run->level.spawns[row];
        return {spawnTitle(spawn), clockText(spawn.start, 0), QString::number(results[row].killed),
                QString::number(results[row].leaked)};
    });
    leaked_ = leakedUnits(*run);
    leaks_->setRows(leaked_.size(), [this, run](std::size_t row) -> QStringList {
        const Unit &unit = run->units[leaked_[row]];
        return {toQt(run->typeOf(unit).name), figureText(run->health[leaked_[row]], 0), clockText(unit.gone, 1)};
    });
    plot_->setSeries({{tr("Gold"), QColor(0xe0, 0xae, 0x2a), goldOverTime(*run), true},
                      {tr("Lives"), colors::bad, livesOverTime(*run), true}},
                     {0, run->duration}, "s",
                     tr("Give the level gold or lives in the inspector to see them over time"));
}

} // namespace waymark
