#include "editor/render/actor_painter.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"
#include <QGraphicsPixmapItem>

namespace waymark::bench {

namespace {

constexpr int unitCount = 10'000;
constexpr QSize view{1600, 900};

/// Rows of walkers that fill the view from the tenth second on.
Level crowd() {
    constexpr int rows = 50;
    Level level{.size = {view.width(), view.height()},
                .duration = 40,
                .unitTypes = {{.name = "grunt", .speed = 150, .radius = 8}}};
    for (int row = 0; row < rows; ++row) {
        const double y = 30 + 17 * row;
        const std::string name = "row " + std::to_string(row);
        level.routes.edit().push_back({name, {{20, y}, {800, y + 12, true}, {1580, y}}});
        level.spawns.edit().push_back({"grunt", name, 0, unitCount / rows, 0.05, EndAction::PingPong});
    }
    return level;
}

double frameOfOurs(const Level &level) {
    test::Driver ui(level);
    ui.window.resize(ui.window.size() + view - ui.window.canvas().size());
    ui.key(Qt::Key_1, Qt::ControlModifier);
    ui.window.canvas().centreOn(level.size / 2);
    ui.playback().seek(12);
    return fastest([&] {
        ui.playback().seek(ui.playback().time() + Playback::frameSeconds);
        QCoreApplication::processEvents();
    });
}

/// The same figure as a picture of 32 px, in an item for each unit that moves by one addition.
double frameOfPixmapItems() {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    Assets assets;
    QPainter painter(&picture);
    painter.translate(16, 16);
    paintUnit(painter, crowd().unitTypes[0], {}, 0, assets);
    painter.end();

    QGraphicsScene scene(QRectF({}, view));
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    test::Dice dice(1);
    std::vector<QGraphicsItem *> items(unitCount);
    for (QGraphicsItem *&item : items) {
        item = scene.addPixmap(picture);
        item->setPos(dice.between(0, view.width() - 32), dice.between(0, view.height() - 32));
    }
    QGraphicsView window(&scene);
    window.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    window.resize(view + QSize(4, 4));
    window.show();
    std::ignore = QTest::qWaitForWindowExposed(&window);
    double step = 1;
    return fastest([&] {
        step = -step;
        for (QGraphicsItem *item : items)
            item->moveBy(step, 0);
        // The scene tells the view in one round of events, and the view paints in the next.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    });
}

} // namespace

void benchCrowd() {
    Level level = crowd();
    report("A frame of 10,000 units", frameOfOurs(level), "ms", "pixmap items", frameOfPixmapItems());
    level.unitTypes.edit(0).health = 1e6;
    level.towerTypes = {{.name = "gun", .reload = 0.2}};
    test::Dice dice(1);
    for (int tower = 0; tower < 100; ++tower)
        level.towers.edit().push_back(
            {.type = "gun", .x = dice.between(0, view.width()), .y = dice.between(0, view.height())});
    report("  with health bars and 100 towers firing", frameOfOurs(level), "ms");
}

} // namespace waymark::bench
