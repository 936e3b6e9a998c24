#include "editor/document/preview.h"

#include "core/combat/simulate.h"
#include "core/level/fragment.h"
#include "core/level/names.h"

#include <utility>

namespace waymark {
namespace {

/// The unit of `next` that has the same place in the same spawn.
std::optional<UnitId> sameUnit(const Run &run, UnitId id, const Run &next) {
    if (next.level.spawns.size() < run.level.spawns.size())
        return std::nullopt;
    return unitInSpawn(next, run.units[id].spawn, placeInSpawn(run, id));
}

} // namespace

Preview::Preview(Document &document) : document_(document) {
    connect(&document, &Document::changed, this, &Preview::simulateAgain);
    connect(&document, &Document::selectionChanged, this, &Preview::noteSelection);
    connect(&document, &Document::replaced, this, [this] {
        focus_ = {};
        followed_.reset();
        clicked_ = false;
        watchedTower_ = 0;
        if (job_.running()) // the last level's units must not walk over this one
            adopt(std::make_shared<const Run>());
        playback_.setLoop(std::nullopt);
        playback_.seek(0);
    });
    connect(&playback_, &Playback::moved, this, &Preview::showFrame);
    connect(&playback_, &Playback::sought, this, [this] {
        if (holding()) {
            followed_.reset();
            adopt(latest_);
        }
    });
}

std::optional<std::size_t> Preview::followedType() const {
    const Level &level = document_.level();
    if (const Indexes &selected = document_.selection().unitTypes; !selected.empty())
        return *selected.begin();
    if (followed_ && run().units[*followed_].spawn < level.spawns.size())
        return indexOf(level.unitTypes, level.spawns[run().units[*followed_].spawn].unit);
    return level.unitTypes.empty() ? std::nullopt : std::optional<std::size_t>(0);
}

std::optional<std::size_t> Preview::watchedTower() const {
    const std::size_t count = document_.level().towers.size();
    return count == 0 ? std::nullopt : std::optional(std::min(watchedTower_, count - 1));
}

void Preview::follow(UnitId unit) {
    focus_ = {.spawns = {run().units[unit].spawn}};
    followed_ = unit;
    clicked_ = true;
    Q_EMIT followedChanged();
    showFrame();
}

void Preview::replayFrom(double time) {
    if (!playback_.playing())
        return;
    wantedTime_ = job_.running() ? std::optional(time) : std::nullopt;
    playback_.seek(time);
}

void Preview::setStaging(Staging staging) {
    staging_ = std::move(staging);
    simulateAgain();
}

void Preview::simulateAgain() {
    using namespace std::chrono_literals;
    Level level = document_.level();
    if (staging_.extras)
        merge(level, *staging_.extras, {});
    const auto work = [this, level, staging = staging_](std::stop_token stop) -> BackgroundJob::Delivery {
        const RunOptions options{.until = staging.until, .guided = staging.guided, .stop = std::move(stop)};
        return [this, run = std::make_shared<const Run>(simulate(level, options))] { adopt(run); };
    };
    job_.start(work, 8ms);
    if (job_.running())
        Q_EMIT runChanged();
}

void Preview::adopt(std::shared_ptr<const Run> run) {
    const std::optional<UnitId> unit = followed_ ? sameUnit(*shown_, *followed_, *run) : std::nullopt;
    const double time = std::exchange(wantedTime_, std::nullopt).value_or(timeWithoutJump(*run, unit));
    latest_ = std::move(run);
    if (time == infinity) {
        playback_.hold();
        Q_EMIT frameChanged();
    } else {
        shown_ = latest_;
        followed_ = unit;
        playback_.retime(time, shown_->duration);
        frame_.time = 0; // this move of the playhead is no rewind
        showFrame();
    }
    Q_EMIT runChanged();
}

/// The time in `next` at which the followed unit has walked as far as it has now; infinite if there is none.
double Preview::timeWithoutJump(const Run &next, std::optional<UnitId> nextUnit) const {
    const double now = playback_.time();
    const UnitView *view = followedView();
    if (view == nullptr || !nextUnit || staging_.guided)
        return now;
    const Trajectory before = run().trajectoryOf(run().units[view->id]);
    const Trajectory after = next.trajectoryOf(next.units[*nextUnit]);
    const bool paceEdited = run().level.unitTypes != next.level.unitTypes ||
                            run().level.towerTypes != next.level.towerTypes ||
                            run().level.routes != next.level.routes || holding();
    const bool sameWay = before.journey.course().track.length() == after.journey.course().track.length() &&
                         run().level.spawns == next.level.spawns;
    const double walked = view->motion.walked;
    if (!paceEdited || (!sameWay && !holding()) || std::abs(after.at(now).walked - walked) < 1e-9)
        return now;

    const double reached = after.journey.ageAt(walked);
    if (reached == infinity)
        return sameWay ? infinity : now;
    // A unit that is waiting stays as far into its wait.
    const Progress there = after.journey.progress(reached);
    const double waited =
        there.resting ? std::min(before.clock.age(now) - before.journey.ageAt(walked), there.steadyFor) : 0;
    return after.clock.timeAt(reached) > next.duration + instant ? infinity : after.clock.timeAt(reached + waited);
}

void Preview::noteSelection() {
    const Selection &selection = document_.selection();
    if (!selection.towers.empty())
        watchedTower_ = *selection.towers.begin();
    if (Indexes routes = selection.touchedRoutes();
        !routes.empty() || !selection.spawns.empty() || !selection.unitTypes.empty()) {
        focus_ = {.routes = std::move(routes), .spawns = selection.spawns, .unitTypes = selection.unitTypes};
    }
    if (holding() && followed_ && !inFocus(run().units[*followed_]))
        playback_.seek(playback_.time());
    Q_EMIT followedChanged();
    showFrame();
}

bool Preview::inFocus(const Unit &unit) const {
    const Cohort &cohort = run().cohorts[unit.cohort];
    return focus_.routes.contains(cohort.route) || focus_.spawns.contains(unit.spawn) ||
           focus_.unitTypes.contains(cohort.type);
}

void Preview::showFrame() {
    const bool rewound = playback_.time() < frame_.time;
    frame_ = frameAt(run(), playback_.time());

    const std::vector<Unit> &units = run().units;
    const auto firstInFocus = std::ranges::find_if(units, [&](const Unit &unit) { return inFocus(unit); });
    const auto wanted = [&](UnitId id) { return firstInFocus == units.end() || inFocus(units[id]); };
    const std::optional<UnitId> before = followed_;
    clicked_ = clicked_ && followed_ && wanted(*followed_);
    // The same unit is kept while it is there, so that the sliders do not change hands under the pointer.
    if (!clicked_ && (followedView() == nullptr || !wanted(followedView()->id) || rewound)) {
        if (const auto present = std::ranges::find_if(frame_.units, wanted, &UnitView::id);
            present != frame_.units.end())
            followed_ = present->id;
        else if (!units.empty() && (!followed_ || !wanted(*followed_) || rewound))
            followed_ = firstInFocus == units.end() ? 0 : static_cast<UnitId>(firstInFocus - units.begin());
    }
    if (followed_ != before)
        Q_EMIT followedChanged();
    Q_EMIT frameChanged();
}

} // namespace waymark
