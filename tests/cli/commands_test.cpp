#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "editor/formats/registry.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <csignal>
#include <sys/resource.h>

using namespace waymark;
using namespace waymark::test;

namespace {

struct Result {
    int status = 0;
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

/// Runs the program with no display, on a disk that is full after `fileBytes`.
Result call(const QStringList &arguments, rlim_t fileBytes = RLIM_INFINITY) {
    QProcess program;
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C.UTF-8");
    program.setProcessEnvironment(environment);
    program.setChildProcessModifier([fileBytes] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{fileBytes, fileBytes};
        setrlimit(RLIMIT_FSIZE, &limit);
    });
    program.start(WAYMARK_PROGRAM, arguments);
    program.waitForFinished();
    return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1, program.readAllStandardOutput(),
            program.readAllStandardError()};
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(folder_.path()));
        Level level =
            armed(walker({{20, 100}, {320, 100}}, {.health = 25, .bounty = 3}, EndAction::Leak), {{170, 190}});
        level.size = {400, 240};
        level.gold = 0;
        level.background = folder_.filePath("art/gone.png").toStdString();
        saveLevel(level, "第 1 关.waymark");
        level.background.clear();
        saveLevel(level, "a.waymark");
    }

    void infoListsRoutes() {
        QCOMPARE(call({"info", "第 1 关.waymark"}).out,
                 "name  closed  start    end       length\nr     no      20, 100  320, 100  300\n");
        QCOMPARE(call({"info", "a.waymark", "--json"}).json()["routes"][0]["length"].toDouble(), 300.0);
    }

    void samplePrintsCsv() {
        QCOMPARE(call({"sample", "a.waymark", "--at", "0.5,9"}).out,
                 "t,x,y,direction,speed,distance,action\n0.5,70,100,2,100,50,walk\n9,320,100,2,0,300,stand\n");
        QCOMPARE(call({"sample", "a.waymark", "--fps", "10"}).out.count('\n'), 32);
    }

    void simulateReportsTotalsAndEvents() {
        const Result result = call({"simulate", "a.waymark", "--events", "--json"});
        const QJsonDocument report = result.json();
        QCOMPARE(report["killed"].toInt(), 1);
        QCOMPARE(report["gold"].toInt(), 3);
        QCOMPARE(report["towers"][0]["damage"].toInt(), 25);
        QCOMPARE(report["events"][2]["type"].toString(), "shot");
        CHECK_TIME(report["events"][2]["t"].toDouble(), 0.3);
        QCOMPARE(call({"simulate", "a.waymark", "--events", "--json"}).out, result.out);
    }

    void bakePrintsThreeTracks() {
        QCOMPARE(
            call({"bake", "a.waymark"}).out,
            "track,t,value,action\nx,0,20,\nx,3,320,\ny,0,100,\ny,3,100,\ndirection,0,2,walk\ndirection,3,2,stand\n");
    }

    void pathFindsWaysAndAnswersQueries() {
        const QJsonDocument way = call({"path", "a.waymark", "--from", "112,176", "--to", "240,176", "--json"}).json();
        QCOMPARE(way["status"].toString(), "found");
        CHECK_NEAR(way["length"].toDouble(), 64 + 64 * std::numbers::sqrt2);
        writeFile("m.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
        writeFile("m.scen", "version 1\n0 m.map 4 2 0 0 1 1 0\n0 m.map 4 2 0 0 3 1 0\n");
        QCOMPARE(call({"path", "m.map", "--queries", "m.scen"}).out, "1.414214\ninf\n");
    }

    void checkFailsOnAnyProblem() {
        QCOMPARE(call({"check", "a.waymark", "--max-leaks", "0"}).status, 0);
        saveLevel(armed(walker({{0, 0}, {9, 0}}, {}, EndAction::Leak), {{900, 0}}), "weak.waymark");
        const Result result = call({"check", "absent.waymark", "weak.waymark", "--max-leaks", "0", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["problems"].toArray().size(), 3);
        QCOMPARE(result.json()["problems"][2]["place"].toString(), "towers[0]");
    }

    void sweepPrintsARowForEachCombination() {
        const QList<QByteArray> lines =
            call({"sweep", "a.waymark", "--vary", "unitTypes.u.health=25:45:20", "--vary", "gold=0:1:1"})
                .out.split('\n');
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0], "unitTypes.u.health,gold,duration,spawned,killed,leaked,shots,hits,missed,goldAtEnd");
        QCOMPARE(lines[4], "45,1,3,1,0,1,3,3,0,1");
        QCOMPARE(call({"sweep", "a.waymark", "--vary", "gold=1:2"}).status, 2);
        QVERIFY(
            call({"sweep", "a.waymark", "--vary", "unitTypes.u.sped=1:2:1"}).err.contains("did you mean \"speed\""));
    }

    void convertKeepsLinksWorkingFromAnotherFolder() {
        QVERIFY(QDir().mkdir("other"));
        QCOMPARE(call({"convert", "第 1 关.waymark", "other/b.waymark"}).status, 0);
        QVERIFY(readFile("other/b.waymark").contains("\"../art/gone.png\""));
        QVERIFY(loadLevel("other/b.waymark") == loadLevel("第 1 关.waymark"));
    }

    void aFailedSaveKeepsTheOldFile() {
        writeFile("old.waymark", "precious");
        const Result result = call({"convert", "a.waymark", "old.waymark"}, 100);
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("old.waymark: cannot be written"));
        QCOMPARE(readFile("old.waymark"), "precious");
    }

    void renderDrawsTheMomentAskedFor() {
        QCOMPARE(call({"render", "a.waymark", "early.png", "--at", "0.1"}).status, 0);
        QCOMPARE(call({"render", "a.waymark", "late.png", "--at", "1.2"}).status, 0);
        const QImage early("early.png");
        const QImage late("late.png");
        QCOMPARE(early.size(), QSize(400, 240));
        QVERIFY(early.copy(130, 70, 20, 40) != late.copy(130, 70, 20, 40));
        QVERIFY(early.copy(300, 0, 100, 80) == late.copy(300, 0, 100, 80));
    }

    void renderWritesSvgAndLoopingGif() {
        QCOMPARE(call({"render", "a.waymark", "a.svg", "--at", "1"}).status, 0);
        QXmlStreamReader svg(readFile("a.svg"));
        int paths = 0;
        while (!svg.atEnd())
            paths += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"path" ? 1 : 0;
        QVERIFY(!svg.hasError() && paths > 10);

        QCOMPARE(call({"render", "a.waymark", "a.gif", "--until", "2", "--size", "200x120"}).status, 0);
        QImageReader gif("a.gif");
        QCOMPARE(gif.imageCount(), 50);
        QCOMPARE(gif.loopCount(), -1);
        QCOMPARE(gif.read().size(), QSize(200, 120));
    }

    void aMissingPictureIsReported() {
        QVERIFY(call({"render", "第 1 关.waymark", "b.png"}).err.contains("gone.png: the picture is missing"));
    }

    void badInputExitsWithOne() {
        writeFile("bad.waymark", "{\"waymark\": 1,\n\"rutes\": []}");
        const Result result = call({"simulate", "bad.waymark"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.err, "waymark: bad.waymark: line 2, rutes: unknown key \"rutes\"; did you mean \"routes\"?\n");
        QCOMPARE(call({"info", "absent.waymark"}).status, 1);
        QCOMPARE(call({"sample", "a.waymark", "--spawn", "3", "--at", "0"}).status, 1);
    }

    void aWrongCallExitsWithTwo() {
        for (const char *line :
             {"info", "simulat a.waymark", "--what", "info a.waymark --what", "sample a.waymark",
              "sample a.waymark --at soon", "simulate a.waymark --until -1", "render a.waymark a.bmp",
              "render a.waymark a.png --size 9", "convert a.waymark a.json"})
            QVERIFY2(call(QString(line).split(' ')).status == 2, line);
    }

    void helpAndVersion() {
        QVERIFY(call({"--help"}).out.contains("simulate FILE"));
        QVERIFY(call({"sample", "--help"}).out.contains("--fps N"));
        QVERIFY(call({"--version"}).out.startsWith("waymark "));
    }

    void theEditorExplainsThatItNeedsADisplay() {
        const Result result = call({});
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("needs a display") && result.err.contains("render FILE OUT"));
    }

private:
    QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
