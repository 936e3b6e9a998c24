#include "tests/benchmarks/bench.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

namespace waymark::bench {

namespace {

struct Launch {
    double firstFrame = infinity;
    double idle = infinity; ///< When it last kept a core more than half busy.
    double megabytes = 0;
};

QByteArray fileOf(const QProcess &process, const QString &name) {
    return readFile(QString("/proc/%1/%2").arg(process.processId()).arg(name));
}

/// An X server of our own, whose picture can be read as memory.
class Screen {
public:
    Screen() : picture_(folder_.filePath("Xvfb_screen0")) {
        server_.start("Xvfb", {"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1600x900x24",
                               "-fbdir", folder_.path()});
        server_.waitForReadyRead();
        display_ = ':' + server_.readLine().trimmed();
        if (picture_.open(QIODevice::ReadOnly))
            middleRow_ = {picture_.map(picture_.size() - rowBytes * 450, rowBytes), rowBytes};
    }
    ~Screen() {
        server_.terminate();
        server_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Screen)

    [[nodiscard]] Launch bestLaunch(const QString &program, const QStringList &arguments) const {
        Launch best;
        for (int tries = 0; tries < 4; ++tries) {
            const Launch next = launch(program, arguments);
            best = {std::min(best.firstFrame, next.firstFrame), std::min(best.idle, next.idle), next.megabytes};
        }
        return best;
    }

private:
    static constexpr qint64 rowBytes = qint64{1600} * 4;

    [[nodiscard]] bool showsAnything() const {
        return std::ranges::any_of(middleRow_, [](uchar byte) { return byte % 255 != 0; });
    }

    [[nodiscard]] Launch launch(const QString &program, const QStringList &arguments) const {
        while (showsAnything())
            QThread::msleep(1);
        QProcess process;
        process.setProcessEnvironment(
            test::environmentFor(program, {{{"DISPLAY", display_}, {"QT_QPA_PLATFORM", "xcb"}}}));
        QElapsedTimer timer;
        const auto now = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
        const auto busy = [&] { return fileOf(process, "schedstat").split(' ').front().toDouble() / 1e6; };
        timer.start();
        process.start(program, arguments);
        while (!showsAnything() && !timer.hasExpired(20'000))
            QThread::usleep(500);
        Launch result{now(), now()};
        constexpr int slice = 10;
        while (now() < result.idle + 500 && !timer.hasExpired(20'000)) {
            const double before = busy();
            QThread::msleep(slice);
            if (busy() - before > slice / 2.0)
                result.idle = now();
        }
        result.megabytes =
            QString(fileOf(process, "status")).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
        process.kill();
        process.waitForFinished();
        return result;
    }

    QTemporaryDir folder_;
    QProcess server_;
    QString display_;
    QFile picture_;
    std::span<const uchar> middleRow_;
};

} // namespace

// Each figure is for a whole process, from its start.
void benchBesideTiled() {
    if (!test::isInstalled("tiled") || !test::isInstalled("Xvfb"))
        return report("Files and starting", 0, "", "Tiled or Xvfb");
    const test::Scratch files;
    const QString own = files.exported(drawingLevel(), "drawing.waymark");
    // Without the level that our maps carry as a property, which would only slow Tiled.
    const QString tmx = files.write("drawing.tmx", QString(readFile(files.exported(drawingLevel(), "ours.tmx")))
                                                       .remove(QRegularExpression("(?s)<properties>.*?</properties>")));
    const auto tiled = [&](const QString &from, const QString &to) {
        return fastest([&] {
            test::outputOf("tiled", {"--export-map", to == "tmx" ? to : "json", from, files.path("tiled." + to)});
        });
    };
    const auto ours = [&](const QStringList &arguments) {
        return fastest([&] { test::outputOf(WAYMARK_PROGRAM, arguments); });
    };

    test::outputOf("tiled", {"--export-map", "json", tmx, files.path("drawing.tmj")});
    report("Read and write, drawing", ours({"convert", own, files.path("a.waymark")}), "ms", "Tiled, JSON to JSON",
           tiled(files.path("drawing.tmj"), "tmj"));
    report("Import from TMX and write, drawing", ours({"convert", tmx, files.path("a.waymark")}), "ms",
           "Tiled, TMX to TMX", tiled(tmx, "tmx"));

    const Screen screen;
    report("Start to first frame", screen.bestLaunch(WAYMARK_PROGRAM, {}).firstFrame, "ms", "Tiled",
           screen.bestLaunch("tiled", {"--new-instance"}).firstFrame);
    const Launch opened = screen.bestLaunch(WAYMARK_PROGRAM, {own});
    const Launch theirs = screen.bestLaunch("tiled", {"--new-instance", tmx});
    report("Open until idle, drawing", opened.idle, "ms", "Tiled", theirs.idle);
    report("  its peak memory", opened.megabytes, "MB", "Tiled", theirs.megabytes);
}

} // namespace waymark::bench
