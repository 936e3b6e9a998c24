#include "core/level/error.h"
#include "editor/formats/level_file.h"
#include "editor/formats/registry.h"
#include "tests/benchmarks/bench.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>

#include <cstdio>

namespace waymark::bench {

double fastest(const std::function<void()> &work) {
    constexpr int milliseconds = 400;
    double best = infinity;
    QElapsedTimer all;
    all.start();
    for (int tries = 0; !all.hasExpired(tries < 3 ? 5 * milliseconds : milliseconds); ++tries) {
        const qint64 start = all.nsecsElapsed();
        work();
        best = std::min(best, static_cast<double>(all.nsecsElapsed() - start) / 1e6);
    }
    return best;
}

void report(const QString &work, double amount, const QString &unit, const QString &baseline, double baselineAmount) {
    std::printf("%-44s %10.4g %-3s", qPrintable(work), amount, qPrintable(unit));
    if (baselineAmount > 0)
        std::printf("  %6.1fx  %s, %.4g %s", baselineAmount / amount, qPrintable(baseline), baselineAmount,
                    qPrintable(unit));
    else if (!baseline.isEmpty())
        std::printf("  (%s is not installed)", qPrintable(baseline));
    std::puts("");
    std::fflush(stdout);
}

namespace {

void benchPath(const QFileInfo &path) {
    if (path.isDir()) {
        const QDir folder(path.filePath());
        std::ranges::for_each(folder.entryInfoList({"*.waymark"}), benchPath);
        const QFileInfoList maps = folder.entryInfoList({"*.map"});
        double product = 1;
        for (const QFileInfo &map : maps)
            product *= benchMap(map.filePath());
        if (!maps.empty() && product > 0)
            report("Geometric mean of those ratios", std::pow(product, 1.0 / static_cast<double>(maps.size())), "x");
        return;
    }
    const Level level = loadLevel(path.filePath());
    benchRun(path.fileName(), level);
    benchWindow(path.fileName(), level);
}

} // namespace
} // namespace waymark::bench

// With no arguments it times its own workloads. Otherwise it times the files and folders named.
int main(int argc, char **argv) try {
    using namespace waymark::bench;
    const QApplication application(argc, argv);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    for (const QString &path : QApplication::arguments().mid(1))
        benchPath(QFileInfo(path));
    if (argc > 1)
        return 0;
    benchCurves();
    benchRuns();
    benchClicks();
    benchFiles();
    benchWindow("small", smallLevel());
    benchWindow("large", largeLevel());
    benchWindow("drawing", drawingLevel());
} catch (const waymark::Error &fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 1;
}
