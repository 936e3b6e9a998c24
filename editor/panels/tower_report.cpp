#include "editor/panels/tower_report.h"

#include "core/analysis/problems.h"
#include "core/analysis/report.h"
#include "core/level/fields.h"
#include "core/level/names.h"
#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/rows_view.h"

namespace waymark {

TowerReport::TowerReport(Document &document, Preview &preview)
    : RunPanel(document, preview),
      towers_(new RowsView("towerScores",
                           {tr("Tower"), tr("Shots"), tr("Hit rate"), tr("Damage"), tr("Wasted"), tr("Per gold")},
                           tr("Press T and click to place a tower"))),
      aims_(new RowsView("aims", {tr("With aim"), tr("Hit rate")}, tr("Select a tower to compare the four aims"))),
      misses_(new RowsView("misses", {tr("Miss"), tr("At")}, tr("No misses"))) {
    towers_->setStatusTip(tr(
        "Wasted shots are those whose target died or left while they flew · Per gold is damage for each gold spent"));
    aims_->setStatusTip(tr("The selected tower's hit rate with each aim, all else being as it is"));
    misses_->setStatusTip(tr("Click a miss to go to it"));
    layOut({{towers_, 25}, {aims_, 10}, {misses_, 11}});
    connect(&document, &Document::selectionChanged, this, &TowerReport::refresh);
    connect(towers_, &RowsView::chosen, this, [&document](std::size_t row) { document.select({.towers = {row}}); });
    connect(misses_, &RowsView::chosen, this,
            [this](std::size_t row) { seekTo(missed_[row].ended, missed_[row].target); });
}

void TowerReport::showRun(const std::shared_ptr<const Run> &run) {
    towers_->setRows(run->towers.size(), [run](std::size_t row) -> QStringList {
        const Score &score = run->towers[row].score;
        return {toQt(towerTitle(run->level, row)),    QString::number(score.shots),
                percentText(score.hits, score.shots), figureText(score.damage, 0),
                QString::number(score.wasted),        figureText(score.damage / score.spent, 1)};
    });
    const Indexes &selected = document().selection().towers;
    const auto tower = selected.size() == 1 ? std::optional(*selected.begin()) : std::nullopt;
    towers_->mark(tower);
    showMisses(run, tower);
    showAims(run->level, tower);
}

void TowerReport::showMisses(const std::shared_ptr<const Run> &run, std::optional<std::size_t> tower) {
    missed_.clear();
    std::ranges::copy_if(run->shots, std::back_inserter(missed_), [&](const Shot &shot) {
        return (shot.outcome == Outcome::Missed || shot.outcome == Outcome::Wasted) &&
               tower.value_or(shot.tower) == shot.tower;
    });
    misses_->setRows(missed_.size(), [this, run](std::size_t row) -> QStringList {
        const Shot &shot = missed_[row];
        const QString title = toQt(towerTitle(run->level, shot.tower));
        return {shot.outcome == Outcome::Wasted ? tr("%1, wasted").arg(title) : title, clockText(shot.ended, 1)};
    });
}

void TowerReport::showAims(const Level &level, std::optional<std::size_t> tower) {
    const auto wanted = tower ? std::optional(std::pair(level, *tower)) : std::nullopt;
    if (std::exchange(compared_, wanted) == wanted)
        return;
    comparison_.cancel();
    if (!tower)
        return aims_->setRows(0, {});
    const Aim own = named(level.towerTypes, level.towers[*tower].type).aim;
    const auto show = [this, own](const std::optional<std::array<Score, 4>> &scores) {
        aims_->setRows(4, [own, scores](std::size_t row) -> QStringList {
            const auto aim = static_cast<Aim>(row);
            return {translated(nameOf(aim)) + (aim == own ? " ✓" : ""),
                    scores ? percentText((*scores)[row].hits, (*scores)[row].shots) : "…"};
        });
    };
    show(std::nullopt);
    comparison_.start([level, tower = *tower, show](const std::stop_token &stop) -> BackgroundJob::Delivery {
        return [show, scores = compareAims(level, tower, stop)] { show(scores); };
    });
}

} // namespace waymark
