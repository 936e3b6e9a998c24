#include "editor/render/actor_painter.h"

#include "core/level/fields.h"
#include "core/level/names.h"
#include "editor/formats/level_file.h"
#include "editor/render/colors.h"
#include "editor/render/stamp_families.h"
#include <numeric>

namespace waymark {
namespace {

constexpr int turnsStamped = 72;
constexpr int flashesStamped = 6;

int turnIndex(Vec2 heading) {
    return (qRound(std::atan2(heading.y, heading.x) / radiansPerDegree / 360 * turnsStamped) + turnsStamped) %
           turnsStamped;
}

/// A figure is never too small to see, whatever its radius.
double figureScale(const UnitType &type) {
    return std::clamp(type.radius, 6.0, 2000.0) / Art::figureRadius;
}

/// What is the same for every unit of a type.
class Costume {
public:
    Costume(const UnitType &type, int index, Assets &assets)
        : art_(&assets.art), sheet_(assets.sheetOf(type)), missing_(sheet_ == nullptr && linksToFile(type.sprite)),
          index_(sheet_ != nullptr ? index : static_cast<int>(figureOf(type))),
          scale_(sheet_ != nullptr ? type.sheet.scale : figureScale(type)) {}

    [[nodiscard]] double reach() const { return sheet_ != nullptr ? sheet_->reach() : Art::reach; }
    [[nodiscard]] double extent() const { return reach() * scale_; }

    [[nodiscard]] Stamps::Key keyOf(const MotionState &motion, double time) const {
        if (missing_)
            return {MissingStamp, 0, 0, scale_};
        if (sheet_ != nullptr) {
            const SpriteSheet::Pose pose = sheet_->poseOf(motion.direction, motion.action, motion.walked, time);
            return {SheetStamp, index_, 2 * pose.cel + (pose.flipped ? 1 : 0), scale_};
        }
        const double stride = (motion.action == Action::Run ? 100 : 64) * scale_;
        const auto pose =
            static_cast<int>(static_cast<std::int64_t>(std::min(motion.walked / stride, 1e15) * Art::posesPerCycle) %
                             Art::posesPerCycle);
        const int stance = static_cast<int>(motion.action) * directionCount + codeOf(motion.direction);
        return {FigureStamp, index_, stance * Art::posesPerCycle + (motion.action == Action::Stand ? 0 : pose), scale_};
    }

    void draw(QPainter &painter, const Stamps::Key &key, const MotionState &motion) const {
        if (missing_)
            art_->drawProp(painter, "missing");
        else if (sheet_ != nullptr)
            sheet_->draw(painter, {key.pose / 2, key.pose % 2 == 1});
        else
            art_->drawFigure(painter, index_, motion.direction, motion.action, key.pose % Art::posesPerCycle);
    }

private:
    Art *art_;
    const SpriteSheet *sheet_;
    bool missing_;
    int index_;
    double scale_;
};

class ActorPainter {
public:
    ActorPainter(QPainter &painter, const Run &run, const Frame &frame, Assets &assets, const Bounds &area)
        : painter_(painter), run_(run), frame_(frame), assets_(assets), area_(area), pixel_(pixelOf(painter)) {}

    void paintTowers(const Level &level) {
        const NameIndex types = indexByName(level.towerTypes);
        Stamps::Press press(assets_.stamps, painter_);
        for (std::size_t i = 0; i < level.towers.size(); ++i) {
            const Tower &tower = level.towers[i];
            if (!area_.grown(Art::reach).contains(tower.position()))
                continue;
            const bool simulated = i < frame_.towers.size() && run_.level.towers[i].type == tower.type;
            const TowerView view = simulated ? frame_.towers[i] : TowerView{};
            const TowerLook look =
                (view.type ? run_.level.towerTypes[*view.type] : level.towerTypes[types.at(tower.type)]).look;
            press.setOpacity(simulated && !view.type ? 0.35 : 1); // not bought yet
            stampPart(press, BaseStamp, look, "-base", tower.position(), {1, 0});
            const double recoil = 3 * std::max(0.0, 1 - view.sinceShot / 0.15);
            stampPart(press, TurretStamp, look, "-turret", tower.position() - view.heading * recoil, view.heading);
            for (int star = 0; star < std::min(view.upgrades, 3); ++star)
                press.stamp({StarStamp}, tower.position() + Vec2{15.0 - 13 * star, 17}, Art::reach,
                            [&](QPainter &p) { assets_.art.drawProp(p, "star"); });
        }
    }

    void paintUnits() {
        std::vector<Costume> costumes;
        for (const UnitType &type : run_.level.unitTypes)
            costumes.emplace_back(type, static_cast<int>(costumes.size()), assets_);
        const std::vector<const UnitView *> units = backToFront(costumes);

        Stamps::Press press(assets_.stamps, painter_);
        for (const UnitView *unit : units) {
            const Costume &costume = costumes[unit->type];
            const Stamps::Key key = costume.keyOf(unit->motion, frame_.time);
            press.stamp(key, unit->motion.position, costume.reach(),
                        [&](QPainter &p) { costume.draw(p, key, unit->motion); });
            if (unit->slowed)
                press.stamp({ChillStamp, 0, 0, costume.extent() / Art::reach}, unit->motion.position, Art::reach,
                            [&](QPainter &p) { drawChill(p); });
        }
        for (const UnitView *unit : units) {
            const double extent = costumes[unit->type].extent();
            const double share = unit->health / run_.level.unitTypes[unit->type].health.value_or(1);
            if (share <= 1 && extent > 8 * pixel_)
                stampHealth(press, unit->motion.position - Vec2{0, extent}, std::min(40.0, extent * 0.8), share);
        }
    }

    void paintBullets() {
        Stamps::Press press(assets_.stamps, painter_);
        for (const BulletView &bullet : frame_.bullets)
            if (area_.grown(Art::reach).contains(bullet.position))
                stampPart(press, BulletStamp, run_.level.towerTypes[bullet.type].look, "-bullet", bullet.position,
                          bullet.heading);
    }

    void paintFlashes() {
        Stamps::Press press(assets_.stamps, painter_);
        for (const Flash &flash : frame_.flashes) {
            const int stage =
                std::clamp(static_cast<int>(flash.age / Flash::lasts * flashesStamped), 0, flashesStamped - 1);
            const auto stamp = [&](int variant, Vec2 place, double scale, const auto &drawing) {
                if (area_.grown(Art::reach * scale).contains(place))
                    press.stamp({FlashStamp, variant, stage, scale}, place, Art::reach, [&](QPainter &p) {
                        const double done = static_cast<double>(stage) / flashesStamped;
                        p.setOpacity(1 - done);
                        p.scale(0.65 + 0.4 * done, 0.65 + 0.4 * done);
                        drawing(p);
                    });
            };
            if (flash.kind == EventType::Hit) {
                const TowerType &type = run_.level.towerTypes[flash.type];
                const bool chills = type.slow < 1;
                if (type.splash > 0)
                    stamp(chills ? 0 : 1, flash.centre, std::min(type.splash, 1e5) / ringRadius,
                          [&](QPainter &p) { drawRing(p, chills ? colors::frost : colors::fire); });
                if (stage < flashesStamped / 2)
                    stamp(2, flash.position, 1, [&](QPainter &p) { assets_.art.drawProp(p, "flash"); });
            } else if (flash.kind == EventType::Kill) {
                stamp(3, flash.position, 1.4 * figureScale(run_.level.unitTypes[flash.type]),
                      [&](QPainter &p) { assets_.art.drawProp(p, "puff"); });
            } else {
                stamp(4, flash.position, 1, [&](QPainter &p) { drawRing(p, colors::bad); });
            }
        }
    }

private:
    static constexpr double ringRadius = 32;

    /// Those in view, by a counting sort on the row of the screen that they stand in.
    [[nodiscard]] std::vector<const UnitView *> backToFront(const std::vector<Costume> &costumes) const {
        constexpr std::size_t rows = 4096;
        const double rowsPerPixel = rows / std::max(area_.size().y, pixel_);
        const auto rowOf = [&](const UnitView *unit) {
            return static_cast<std::size_t>(
                std::clamp((unit->motion.position.y - area_.min.y) * rowsPerPixel, 0.0, rows - 1.0));
        };
        std::vector<const UnitView *> inView;
        std::vector<std::uint32_t> starts(rows + 1);
        for (const UnitView &unit : frame_.units)
            if (area_.grown(costumes[unit.type].extent() + 8).contains(unit.motion.position))
                ++starts[rowOf(inView.emplace_back(&unit)) + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<const UnitView *> sorted(inView.size());
        for (const UnitView *unit : inView)
            sorted[starts[rowOf(unit)]++] = unit;
        return sorted;
    }

    /// Drawn in whole pixels of the screen, to stay crisp.
    void stampHealth(Stamps::Press &press, Vec2 place, double length, double share) const {
        const int width = qRound(length / pixel_);
        const int height = std::max(1, qRound(3 / pixel_));
        const int filled = qCeil(width * share);
        const int shade = (share > 0.5 ? 1 : 0) + (share > 0.25 ? 1 : 0);
        press.stamp({HealthStamp, width, 3 * filled + shade, pixel_}, place, std::max(width, height) / 2.0 + 2,
                    [&](QPainter &p) {
                        const QRect inside(-width / 2, -height / 2, width, height);
                        p.fillRect(inside.adjusted(-1, -1, 1, 1), colors::ink);
                        p.fillRect(inside.x(), inside.y(), filled, height,
                                   std::array{colors::bad, colors::highlight, colors::good}[shade]);
                    });
    }

    static void drawRing(QPainter &painter, const QColor &color) {
        painter.setPen(QPen(color, 1.5));
        painter.setBrush(colors::faded(color, 0.35));
        painter.drawEllipse(QPointF(), ringRadius, ringRadius);
    }

    void drawChill(QPainter &painter) const {
        painter.setPen(QPen(colors::frost, 1.2));
        painter.setBrush(colors::faded(colors::frost, 0.35));
        painter.drawEllipse(QPointF(0, -2), 18, 24);
        painter.translate(15, -18);
        assets_.art.drawProp(painter, "frost-bullet");
    }

    void stampPart(Stamps::Press &press, StampFamily family, TowerLook look, const char *part, Vec2 place,
                   Vec2 heading) {
        const int turn = turnIndex(heading);
        press.stamp({family, static_cast<int>(look), turn}, place, Art::reach, [&](QPainter &painter) {
            painter.rotate(360.0 * turn / turnsStamped);
            assets_.art.drawProp(painter, toQt(nameOf(look)) + part);
        });
    }

    QPainter &painter_;
    const Run &run_;
    const Frame &frame_;
    Assets &assets_;
    Bounds area_;
    double pixel_;
};

} // namespace

void paintActors(QPainter &painter, const Level &level, const Run &run, const Frame &frame, Assets &assets,
                 const Bounds &area) {
    ActorPainter actors(painter, run, frame, assets, area);
    actors.paintTowers(level);
    actors.paintUnits();
    actors.paintBullets();
    actors.paintFlashes();
}

void paintUnit(QPainter &painter, const UnitType &type, const MotionState &motion, double time, Assets &assets) {
    const Costume costume(type, 0, assets);
    const Stamps::Key key = costume.keyOf(motion, time);
    const SavedPainter saved(painter);
    painter.scale(key.scale, key.scale);
    costume.draw(painter, key, motion);
}

void paintTower(QPainter &painter, TowerLook look, Art &art) {
    const SavedPainter saved(painter);
    art.drawProp(painter, toQt(nameOf(look)) + "-base");
    painter.rotate(-90);
    art.drawProp(painter, toQt(nameOf(look)) + "-turret");
}

double extentOf(const UnitType &type, Assets &assets) {
    return Costume(type, 0, assets).extent();
}

} // namespace waymark
