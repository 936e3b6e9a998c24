#include "editor/document/orders.h"

#include "core/geometry/fitting.h"
#include "core/level/error.h"
#include "core/level/limits.h"
#include "core/level/presets.h"
#include "core/level/reshaping.h"

namespace waymark {
namespace {

/// How far ahead of the playhead a run goes.
constexpr double lookAhead = 60;

void addStretch(std::vector<Vec2> &points, const Course &course, Interval along) {
    points.push_back(course.track.at(along.begin).position);
    for (const double corner : course.track.pointDistances())
        if (corner > along.begin && corner < along.end)
            points.push_back(course.track.at(corner).position);
    points.push_back(course.track.at(along.end).position);
}

Route routeThrough(const std::vector<Vec2> &places) {
    Route route;
    for (const Vec2 place : places)
        route.points.edit().push_back({place.x, place.y});
    return route;
}

} // namespace

Orders::Orders(Document &document, Preview &preview) : document_(document), preview_(preview) {
    connect(&document, &Document::changed, this, [this](const Level &before) {
        const Level &level = document_.level();
        if (level.grid != before.grid || level.size != before.size || level.towers != before.towers)
            navigator_.reset();
        if (active_ && level.spawns != before.spawns) { // the unit may be another now
            guided_.reset();
            direct();
        }
    });
    connect(&document, &Document::replaced, this, [this] { setActive(active_); });
    connect(
        &preview, &Preview::frameChanged, this,
        [this] {
            if (active_ && preview_.current() && preview_.frame().time > preview_.run().duration - lookAhead / 4 &&
                preview_.run().duration < limits::seconds)
                direct();
        },
        Qt::QueuedConnection);
}

void Orders::setActive(bool active) {
    if (!active && !active_)
        return;
    active_ = active;
    guided_.reset();
    standIn_.reset();
    preview_.playback().setLoop(std::nullopt);
    preview_.playback().setReplays(!active);
    if (active)
        provideCharacter();
    direct();
}

Navigator *Orders::navigator(double radius) {
    try {
        if (!navigator_ || navigatorRadius_ != radius)
            navigator_ = navigatorOf(document_.level(), navigatorRadius_ = radius);
    } catch (const Error &fault) {
        navigator_.reset();
        Q_EMIT document_.refused(QString::fromStdString(fault.cause()));
    }
    return navigator_ ? &*navigator_ : nullptr;
}

void Orders::provideCharacter() {
    if (const std::vector<UnitView> &units = preview_.frame().units; !units.empty()) {
        preview_.follow(preview_.followedView() != nullptr ? preview_.followedView()->id : units.front().id);
        return;
    }
    const UnitType type{.name = "hero", .accel = 700, .decel = 1200};
    const Navigator *finder = navigator(type.radius);
    if (const auto place = finder != nullptr ? finder->roomNear(document_.level().size / 2) : std::nullopt) {
        standIn_ = Level{.routes = {{"go", {{place->x, place->y}}}},
                         .unitTypes = {type},
                         .spawns = {{type.name, "go", preview_.frame().time}}};
        guided_.reset();
    }
}

std::optional<Way> Orders::wayTo(Vec2 goal) {
    const UnitView *unit = preview_.followedView();
    Navigator *finder = unit != nullptr ? navigator(preview_.run().level.unitTypes[unit->type].radius) : nullptr;
    return finder != nullptr ? std::optional(finder->find(unit->motion.position, goal, smooth)) : std::nullopt;
}

void Orders::send(Vec2 goal) {
    if (preview_.followedView() == nullptr) {
        provideCharacter();
        direct();
    }
    const std::optional<Way> way = wayTo(goal);
    if (!way || way->status == WayStatus::Blocked)
        return;
    const Run &run = preview_.run();
    const UnitId id = preview_.followedView()->id;
    const Trajectory unit = run.trajectoryOf(run.units[id]);
    Gait gait = gaitOf(run.typeOf(run.units[id]));
    gait.speed = speed.value_or(std::max(gait.speed, 1.5 * gait.runAbove));
    const auto course = std::make_shared<const Course>(routeThrough(way->points));
    guided_ = Guidance{
        run.units[id].spawn, placeInSpawn(run, id),
        std::make_shared<const Journey>(unit.journey.redirected(unit.clock.age(preview_.frame().time), course, gait))};
    preview_.follow(id);
    direct();
    preview_.playback().setPlaying(true);
}

std::vector<Vec2> Orders::trail() const {
    std::vector<Vec2> points;
    if (!guided_)
        return points;
    const Journey &journey = *guided_->journey;
    const auto earlier = journey.earlier();
    for (std::size_t i = 1; i < earlier.size(); ++i) {
        const double left = (i + 1 < earlier.size() ? *earlier[i + 1] : journey).since();
        addStretch(points, earlier[i]->course(), {0, earlier[i]->progress(left).covered});
    }
    addStretch(points, journey.course(), {0, journey.course().track.length()});
    return points;
}

std::vector<Vec2> Orders::wayAhead() const {
    std::vector<Vec2> points;
    if (const UnitView *unit = preview_.followedView();
        unit != nullptr && guided_ && unit->motion.toEnd > 0 && unit->motion.course == &guided_->journey->course())
        addStretch(points, *unit->motion.course, {unit->motion.along, infinity});
    return points;
}

void Orders::keepAsRoute() {
    const std::vector<Vec2> points = trail();
    if (points.empty())
        return;
    std::vector<Vec2> kept;
    for (const std::size_t index : essentialPoints(points, 0.25))
        kept.push_back(hundredths(points[index]));
    document_.edit(tr("Keep as Route"), [&](Level &level, Selection &selection) {
        selection = {.routes = {addRoute(level, routeThrough(kept))}};
    });
}

void Orders::direct() {
    Preview::Staging staging;
    if (active_)
        staging = {standIn_, guided_, std::min(limits::seconds, preview_.playback().time() + lookAhead)};
    preview_.setStaging(std::move(staging));
    Q_EMIT changed();
}

} // namespace waymark
