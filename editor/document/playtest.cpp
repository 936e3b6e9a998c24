#include "editor/document/playtest.h"

#include "core/level/names.h"
#include "core/level/presets.h"
#include "editor/document/readouts.h"

namespace waymark {
namespace {

// For levels that do not count gold or lives.
constexpr double usualGold = 200;
constexpr int usualLives = 10;

constexpr double towerWidth = 38;
constexpr double roadClearance = 32;

} // namespace

Playtest::Playtest(Document &document, Preview &preview) : document_(document), preview_(preview), gesture_(document) {
    connect(&preview, &Preview::frameChanged, this, &Playtest::judge);
    connect(&document, &Document::settled, this, [this] {
        if (stage_ != Stage::Off && !gesture_.active())
            setStage(Stage::Off);
    });
}

std::vector<TowerType> Playtest::shop() const {
    std::vector<TowerType> types = game_.towerTypes.items();
    std::erase_if(types, [&](const TowerType &type) {
        return std::ranges::count(game_.towerTypes, type.name, &TowerType::upgrade) > 0;
    });
    return types.empty() ? game_.towerTypes.items() : types;
}

Playtest::Offer Playtest::offerAt(const std::string &type, Vec2 place, std::optional<std::size_t> tower) const {
    Offer offer{.type = type, .upgraded = tower};
    if (tower) {
        offer.type = game_.towers[*tower].type;
        for (std::size_t step = 0; step <= game_.towers[*tower].upgrades.size(); ++step)
            offer.type = named(game_.towerTypes, offer.type).upgrade;
    }
    const auto index = indexOf(game_.towerTypes, offer.type);
    offer.cost = index ? game_.towerTypes[*index].cost : 0;
    const auto crowds = [&](const Tower &other) { return distance(other.position(), place) < towerWidth; };
    if (stage_ != Stage::Playing)
        offer.refusal = tr("The game is over");
    else if (!index)
        offer.refusal = tr("It has no upgrade");
    else if (!preview_.current())
        offer.refusal = tr("Simulating…");
    else if (!tower && onRoute(place))
        offer.refusal = tr("Not on the route");
    else if (!tower && (std::ranges::any_of(game_.towers, crowds) || !Bounds{{}, game_.size}.contains(place)))
        offer.refusal = tr("No room here");
    else if (const double lacking = offer.cost - preview_.frame().gold.value_or(0); lacking > 1e-9)
        offer.refusal = tr("Needs %1 more gold").arg(figureText(std::ceil(lacking), 0));
    return offer;
}

bool Playtest::onRoute(Vec2 place) const {
    // A way is found once for the whole run, so a tower must not change any.
    Level trial = game_;
    trial.towers.edit().push_back({.x = place.x, .y = place.y});
    return walkedRoutes(trial) != document_.walked() ||
           std::ranges::any_of(preview_.run().cohorts, [&](const Cohort &cohort) {
               const Course &course = cohort.journey->course();
               return !course.route.navigate && !course.track.within(place, roadClearance).empty();
           });
}

void Playtest::begin() {
    discard();
    game_ = document_.level();
    game_.towers = {};
    if (!game_.gold || game_.towerTypes.empty()) // it has no shop of its own design
        for (const TowerType &type : readyTowerTypes())
            provideTowerType(game_, type.name);
    game_.gold = game_.gold.value_or(usualGold);
    game_.lives = game_.lives.value_or(usualLives);
    gesture_.begin(tr("Keep Build Order"));
    gesture_.preview([&](Level &level, Selection &selection) {
        level = game_;
        selection = {};
    });
    Playback &playback = preview_.playback();
    playback.setPlaying(false);
    playback.setLoop(std::nullopt);
    playback.seek(0);
    setStage(Stage::Playing);
}

void Playtest::buy(const Offer &offer, Vec2 place) {
    if (!offer.refusal.isEmpty())
        return;
    const double now = std::ceil(preview_.playback().time() * 100 - 1e-6) / 100;
    if (offer.upgraded)
        game_.towers.edit(*offer.upgraded).upgrades.push_back(now);
    else
        game_.towers.edit(addTower(game_, offer.type, place)).at = now;
    gesture_.preview([&](Level &level, Selection &selection) {
        level = game_;
        selection = {};
    });
    preview_.playback().seek(now);
}

void Playtest::stop() {
    if (stage_ == Stage::Playing)
        setStage(Stage::Stopped);
}

void Playtest::keep() {
    gesture_.preview([&](Level &level, Selection &selection) {
        level.towers = {};
        for (const Tower &tower : game_.towers) {
            provideTowerType(level, tower.type);
            level.towers.edit().push_back(tower);
        }
        selection = {};
    });
    gesture_.commit();
}

void Playtest::discard() {
    gesture_.cancel();
}

void Playtest::judge() {
    if (stage_ != Stage::Playing || !preview_.current())
        return;
    const Frame &frame = preview_.frame();
    if (frame.leaked > 0 && frame.lives.value_or(1) <= 0)
        setStage(Stage::Lost);
    else if (frame.time >= preview_.run().duration)
        setStage(Stage::Won);
}

void Playtest::setStage(Stage stage) {
    stage_ = stage;
    preview_.playback().setReplays(stage == Stage::Off);
    if (stage != Stage::Playing && stage != Stage::Off)
        preview_.playback().setPlaying(false);
    Q_EMIT stageChanged();
}

} // namespace waymark
