#include "tests/benchmarks/bench.h"
#include "tests/support/driver.h"

namespace waymark::bench {

// Each figure runs from the event to the finished picture, in a window of 1600 x 900 that shows the whole level.
void benchWindow(const QString &name, const Level &level) {
    test::Driver ui(level);
    ui.waitsForRuns = false;
    ui.window.resize(1600, 900);
    ui.key(Qt::Key_0, Qt::ControlModifier);
    ui.playback().seek(ui.preview().run().duration / 2);
    const auto time = [&](const QString &work, const std::function<void(int)> &act) {
        int round = 0;
        report(work + ", " + name, fastest([&] {
                   act(++round % 2 == 0 ? 1 : -1);
                   QCoreApplication::processEvents();
               }),
               "ms");
    };
    const auto timeDrag = [&](const QString &work, Vec2 from) {
        ui.press(from);
        time(work, [&](int side) { ui.hover(from + Vec2{0, 12.0 * side / ui.window.canvas().zoom()}); });
        ui.key(Qt::Key_Escape);
        ui.release(from);
        std::ignore = ui.preview();
    };

    time("Play a frame", [&](int) { ui.playback().seek(ui.playback().time() + Playback::frameSeconds); });
    if (!level.routes.empty())
        timeDrag("Drag a point", level.routes[0].points[level.routes[0].points.size() / 2].position());
    if (!level.towers.empty())
        timeDrag("Drag a tower", level.towers[level.towers.size() / 2].position());
    time("Zoom", [&](int side) { ui.wheel(&ui.window.canvas(), {400, 300}, side); });
}

} // namespace waymark::bench
