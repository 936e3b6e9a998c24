#include "editor/panels/live_panel.h"

#include "core/analysis/problems.h"
#include "core/combat/flight.h"
#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/compass.h"
#include "editor/panels/widgets.h"

#include <QGridLayout>

namespace waymark {
namespace {

QGridLayout *tileGrid() {
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

} // namespace

LivePanel::LivePanel(const Document &document, const Preview &preview)
    : document_(document), preview_(preview), compass_(new Compass),
      title_((new PlainLabel({}, "heading", "liveTitle"))->live()),
      direction_((new PlainLabel({}, "figure", "liveDirection"))->live()),
      speed_((new PlainLabel({}, "figure", "liveSpeed"))->live()),
      action_((new PlainLabel({}, "accent", "liveAction"))->live()),
      towerTitle_((new PlainLabel({}, "heading", "liveTower"))->live()) {
    auto *figures = new QVBoxLayout;
    figures->setSpacing(0);
    figures->addWidget(new PlainLabel(tr("Direction"), "caption"));
    figures->addWidget(direction_);
    figures->addSpacing(6);
    figures->addWidget(new PlainLabel(tr("Speed"), "caption"));
    figures->addWidget(speed_);
    figures->addWidget(action_);
    figures->addStretch();
    auto *top = new QHBoxLayout;
    top->addWidget(compass_);
    top->addSpacing(10);
    top->addLayout(figures, 1);

    QGridLayout *tiles = tileGrid();
    walked_ = addTile(*tiles, 0, 0, 1, tr("Walked"), "liveWalked");
    toNext_ = addTile(*tiles, 0, 1, 1, tr("To next point"), "liveToNext");
    toEnd_ = addTile(*tiles, 0, 2, 1, tr("To the end"), "liveToEnd");
    tiles->setRowMinimumHeight(2, 3);
    timeLeft_ = addTile(*tiles, 3, 0, 1, tr("Time left"), "liveTimeLeft");
    position_ = addTile(*tiles, 3, 1, 2, tr("Position"), "livePosition");

    QGridLayout *towerTiles = tileGrid();
    towerTiles->setContentsMargins(0, 4, 0, 0);
    towerTiles->addWidget(towerTitle_, 0, 0, 1, 3);
    turret_ = addTile(*towerTiles, 1, 0, 1, tr("Turret"), "liveTurret");
    targetDistance_ = addTile(*towerTiles, 1, 1, 1, tr("To its target"), "liveTargetDistance");
    flightTime_ = addTile(*towerTiles, 1, 2, 1, tr("Bullet flies"), "liveFlightTime");

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(5);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    column->addWidget(title_);
    column->addLayout(top);
    column->addLayout(tiles);

    column->addLayout(towerTiles);

    connect(&preview, &Preview::frameChanged, this, &LivePanel::showUnit);
    connect(&preview, &Preview::frameChanged, this, &LivePanel::showTower);
    showUnit();
    showTower();
}

PlainLabel *LivePanel::addTile(QGridLayout &grid, int row, int column, int span, const QString &caption,
                               const QString &name) {
    PlainLabel *figure = (new PlainLabel({}, "", name))->live();
    figure->setAccessibleDescription(caption);
    grid.addWidget((new PlainLabel(caption, "caption"))->live(), row, column, 1, span);
    grid.addWidget(figure, row + 1, column, 1, span);
    return figure;
}

QString LivePanel::absence() const {
    const auto followed = preview_.followed();
    if (!followed)
        return tr("draw a route to see a unit");
    const Unit &unit = preview_.run().units[*followed];
    if (preview_.frame().time < unit.clock.born())
        return tr("appears at %1").arg(clockText(unit.clock.born(), 1));
    return (unit.killer ? tr("killed at %1") : tr("leaked at %1")).arg(clockText(unit.gone, 1));
}

void LivePanel::showUnit() {
    const Run &run = preview_.run();
    const auto followed = preview_.followed();
    title_->setText(followed ? tr("LIVE · %1").arg(toQt(run.typeOf(run.units[*followed]).name)) : tr("LIVE"));
    const UnitView *unit = preview_.followedView();
    compass_->setDirection(unit != nullptr ? std::optional(unit->motion.direction) : std::nullopt);
    if (unit == nullptr) {
        for (PlainLabel *figure : {direction_, speed_, walked_, toNext_, toEnd_, timeLeft_, position_})
            figure->setText(noFigure);
        action_->setText(absence());
        return;
    }
    const MotionState &motion = unit->motion;
    const bool held = preview_.holding();
    direction_->setText(directionText(motion.direction));
    speed_->setText(figureText(held ? 0 : motion.speed, 0, "px/s"));
    action_->setText(translated(nameOf(held ? Action::Stand : motion.action)) +
                     (unit->slowed ? tr(" · slowed") : QString()) +
                     (unit->health < infinity ? " · " + figureText(unit->health, 0, "hp") : QString()));
    walked_->setText(figureText(motion.walked, 1, "px"));
    toNext_->setText(figureText(nextPoint(motion).distance, 1, "px"));
    toEnd_->setText(figureText(motion.toEnd, 1, "px"));
    timeLeft_->setText(held ? noFigure : figureText(motion.timeLeft, 2, "s"));
    position_->setText(figureText(motion.position.x, 1) + "   " + figureText(motion.position.y, 1));
}

void LivePanel::showTower() {
    const Run &run = preview_.run();
    const Frame &frame = preview_.frame();
    const auto index = preview_.watchedTower();
    const TowerView tower = index && *index < frame.towers.size() ? frame.towers[*index] : TowerView{};
    towerTitle_->setText(index ? tr("TOWER · %1").arg(toQt(towerTitle(document_.level(), *index))) : tr("TOWER"));
    turret_->setText(tower.type ? directionText(directionOf(tower.heading)) : (index ? tr("not built") : noFigure));
    if (!index || !tower.type || !tower.target) {
        targetDistance_->setText(noFigure);
        flightTime_->setText(noFigure);
        return;
    }
    const Vec2 muzzle = run.level.towers[*index].position();
    const Unit &unit = run.units[*tower.target];
    // As the tower sees it now, not knowing of a death to come.
    Trajectory target = run.trajectoryOf(unit);
    target.gone = unit.clock.timeAt(target.journey.leavesAt());
    Flight flight;
    flight.launch(muzzle, run.level.towerTypes[*tower.type], target, run.typeOf(unit).radius, frame.time);
    const QString seconds = figureText(flight.endTime() - frame.time, 2, "s");
    targetDistance_->setText(figureText(distance(muzzle, target.position(frame.time)), 1, "px"));
    flightTime_->setText(flight.ending() == Flight::Ending::Hit
                             ? seconds
                             : (flight.ending() == Flight::Ending::Miss ? tr("misses") : "> " + seconds));
}

} // namespace waymark
