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

std::vector<std::pair<QString, Level>> variedLevels() {
    return {{"small", smallLevel()},
            {"large", largeLevel()},
            {"drawing", drawingLevel()},
            {"100 patrols", patrols(100)},
            {"1000 patrols", patrols(1000)},
            {"route of 2000", longRoute(2000)},
            {"route of 20000", longRoute(20'000)}};
}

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

// With no arguments it times all its own workloads. Otherwise it times the parts, files and folders named.
int main(int argc, char **argv) try {
    using namespace waymark::bench;
    const QApplication application(argc, argv);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const std::vector<std::pair<QString, void (*)()>> parts{{"curves", benchCurves},
                                                            {"runs", benchRuns},
                                                            {"clicks", benchClicks},
                                                            {"crowd", benchCrowd},
                                                            {"tiled", benchBesideTiled},
                                                            {"window",
                                                             [] {
                                                                 for (const auto &[name, level] : variedLevels())
                                                                     benchWindow(name, level);
                                                             }},
                                                            {"backgrounds", benchBackgrounds},
                                                            {"files",
                                                             [] {
                                                                 for (const auto &[name, level] : variedLevels())
                                                                     benchFiles(name, level);
                                                             }},
                                                            {"memory", benchMemory}};
    QStringList wanted = QApplication::arguments().mid(1);
    for (const auto &[name, bench] : parts)
        if (argc == 1 || wanted.removeOne(name))
            bench();
    for (const QString &path : wanted)
        benchPath(QFileInfo(path));
} catch (const waymark::Error &fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 1;
}
