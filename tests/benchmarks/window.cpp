#include "editor/formats/registry.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include <QElapsedTimer>
#include <malloc.h>

namespace waymark::bench {

namespace {

/// Times gestures from the event to the finished picture, in a window of 1600 x 900 that shows the whole level.
class Stopwatch {
public:
    Stopwatch(QString name, const Level &level) : ui(level), name_(std::move(name)) {
        ui.waitsForRuns = false;
        ui.window.resize(1600, 900);
        ui.key(Qt::Key_0, Qt::ControlModifier);
        ui.playback().seek(ui.preview().run().duration / 2);
    }

    /// The middle of nine tries. `act` is told 1 and -1 in turn, and `after` is not timed.
    void time(const QString &work, const std::function<void(int)> &act, const std::function<void()> &after = [] {}) {
        std::array<double, 9> tries{};
        int side = -1;
        for (double &milliseconds : tries) {
            QCoreApplication::processEvents();
            QElapsedTimer timer;
            timer.start();
            act(side = -side);
            QCoreApplication::processEvents();
            milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            after();
        }
        std::ranges::sort(tries);
        report(work + ", " + name_, tries[tries.size() / 2], "ms");
        std::ignore = ui.preview();
    }

    void timeHover(const QString &work, Vec2 near) {
        time(work, [&](int side) { ui.hover(near + Vec2{0, 12.0 * side / ui.window.canvas().zoom()}); });
    }

    void timeDrag(const QString &work, Vec2 from) {
        ui.press(from);
        timeHover(work, from);
        ui.key(Qt::Key_Escape);
        ui.release(from);
    }

    void timeView() {
        time("Play a frame", [&](int) { ui.playback().seek(ui.playback().time() + Playback::frameSeconds); });
        time("Zoom", [&](int side) { ui.wheel(&ui.window.canvas(), {400, 300}, side); });
        ui.key(Qt::Key_0, Qt::ControlModifier);
    }

    void control(Qt::Key key) { ui.key(key, Qt::ControlModifier); }

    test::Driver ui;

private:
    QString name_;
};

double megabytesInUse() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
}

} // namespace

void benchWindow(const QString &name, const Level &level) {
    Stopwatch watch(name, level);
    test::Driver &ui = watch.ui;
    watch.timeView();
    if (!level.towers.empty())
        watch.timeDrag("Drag a tower", level.towers[level.towers.size() / 2].position());
    if (level.routes.empty())
        return;
    const Vec2 point = level.routes[0].points[level.routes[0].points.size() / 2].position();
    watch.timeDrag("Drag a point", point);
    ui.showTab("Points");
    watch.timeDrag("  with the points table", point);
    ui.showTab("Timeline");

    watch.time("Select all", [&](int) { watch.control(Qt::Key_A); }, [&] { ui.window.document().select({}); });
    watch.control(Qt::Key_A);
    watch.timeDrag("Drag all", point);
    watch.control(Qt::Key_A);
    watch.time("Copy all", [&](int) { watch.control(Qt::Key_C); });
    watch.time("Paste all", [&](int) { watch.control(Qt::Key_V); }, [&] { watch.control(Qt::Key_Z); });
    watch.time("Undo and redo that", [&](int side) { watch.control(side > 0 ? Qt::Key_Y : Qt::Key_Z); });
    watch.control(Qt::Key_Z);
    ui.window.document().select({});

    watch.time("Take the Tower tool", [&](int) { ui.key(Qt::Key_T); }, [&] { ui.key(Qt::Key_S); });
    ui.key(Qt::Key_T);
    QElapsedTimer timer;
    timer.start();
    std::ignore =
        QTest::qWaitFor([&] { return level.spawns.empty() || ui.window.editor().siting.heat() != nullptr; }, 60'000);
    report("Heat map, in the background, " + name, static_cast<double>(timer.elapsed()), "ms");
    watch.timeHover("Hover over it", point + Vec2{30, 30});
}

void benchBackgrounds() {
    const test::Scratch files;
    files.writeTiles();
    test::Dice dice(1);
    QString cells;
    for (int cell = 0; cell < 512 * 512; ++cell)
        cells += QString::number(1 + dice.below(4)) + ',';
    const QString map = files.write(
        "big.tmx",
        "<map width='512' height='512' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' "
        "tileheight='16'><image source='tiles.png'/></tileset><layer width='512' height='512'><data encoding='csv'>" +
            cells + "</data></layer></map>");
    loadBackground(map).picture.save(files.path("big.png"), nullptr, 80);

    for (const auto &[name, link] :
         {std::pair("512 x 512 tiles", map), std::pair("8192 px picture", files.path("big.png"))}) {
        Level level = smallLevel();
        level.size = {8192, 8192};
        Stopwatch watch(name, level);
        watch.time(
            "Set the background",
            [&](int) {
                watch.ui.window.document().edit(
                    {}, [&](Level &edited, Selection &) { edited.background = link.toStdString(); });
            },
            [&] { watch.control(Qt::Key_Z); });
        report("  reading it, in the background", fastest([&] { std::ignore = loadBackground(link); }), "ms");
        watch.control(Qt::Key_Y);
        std::ignore = watch.ui.preview();
        watch.timeView();
        watch.timeDrag("Drag a tower", level.towers[15].position());
    }
}

void benchMemory() {
    Stopwatch drawing({}, drawingLevel());
    drawing.ui.click(drawing.ui.point(50).position());
    double before = megabytesInUse();
    for (int step = 0; step < 1000; ++step)
        drawing.ui.key(Qt::Key_Right);
    report(QString("%1 undo steps, drawing").arg(drawing.ui.undoSteps()), megabytesInUse() - before, "MB");

    Stopwatch hour({}, patrols(100));
    const auto play = [&](double from, double until) {
        for (int frame = 0; from + frame * 0.5 < until; ++frame) {
            hour.ui.playback().seek(from + frame * 0.5);
            QCoreApplication::processEvents();
        }
    };
    play(0, 60);
    before = megabytesInUse();
    play(60, 3600);
    report("Growth over an hour of patrols", megabytesInUse() - before, "MB");
}

} // namespace waymark::bench
