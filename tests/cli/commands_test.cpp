#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "editor/formats/registry.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"
#include "tests/support/programs.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace waymark;
using namespace waymark::test;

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
        QCOMPARE(runWaymark({"info", "第 1 关.waymark"}).out,
                 "name  closed  start    end       length\nr     no      20, 100  320, 100  300\n");
        QCOMPARE(runWaymark({"info", "a.waymark", "--json"}).json()["routes"][0]["length"].toDouble(), 300.0);
    }

    void samplePrintsCsv() {
        QCOMPARE(runWaymark({"sample", "a.waymark", "--at", "0.5,9"}).out,
                 "t,x,y,direction,speed,distance,action\n0.5,70,100,2,100,50,walk\n9,320,100,2,0,300,stand\n");
        QCOMPARE(runWaymark({"sample", "a.waymark", "--fps", "10"}).out.count('\n'), 32);
    }

    void simulateReportsTotalsAndEvents() {
        const Outcome result = runWaymark({"simulate", "a.waymark", "--events", "--json"});
        const QJsonDocument report = result.json();
        QCOMPARE(report["killed"].toInt(), 1);
        QCOMPARE(report["gold"].toInt(), 3);
        QCOMPARE(report["towers"][0]["damage"].toInt(), 25);
        QCOMPARE(report["events"][2]["type"].toString(), "shot");
        CHECK_TIME(report["events"][2]["t"].toDouble(), 0.3);
        QCOMPARE(runWaymark({"simulate", "a.waymark", "--events", "--json"}).out, result.out);
    }

    void bakePrintsThreeTracks() {
        QCOMPARE(
            runWaymark({"bake", "a.waymark"}).out,
            "track,t,value,action\nx,0,20,\nx,3,320,\ny,0,100,\ny,3,100,\ndirection,0,2,walk\ndirection,3,2,stand\n");
    }

    void pathFindsWaysAndAnswersQueries() {
        const QJsonDocument way =
            runWaymark({"path", "a.waymark", "--from", "112,176", "--to", "240,176", "--json"}).json();
        QCOMPARE(way["status"].toString(), "found");
        CHECK_NEAR(way["length"].toDouble(), 64 + 64 * std::numbers::sqrt2);
        writeFile("m.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
        writeFile("m.scen", "version 1\n0 m.map 4 2 0 0 1 1 0\n0 m.map 4 2 0 0 3 1 0\n");
        QCOMPARE(runWaymark({"path", "m.map", "--queries", "m.scen"}).out, "1.414214\ninf\n");
    }

    void checkFailsOnAnyProblem() {
        QCOMPARE(runWaymark({"check", "a.waymark", "--max-leaks", "0"}).status, 0);
        saveLevel(armed(walker({{0, 0}, {9, 0}}, {}, EndAction::Leak), {{900, 0}}), "weak.waymark");
        const Outcome result = runWaymark({"check", "absent.waymark", "weak.waymark", "--max-leaks", "0", "--json"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json()["problems"].toArray().size(), 3);
        QCOMPARE(result.json()["problems"][2]["place"].toString(), "towers[0]");
    }

    void sweepPrintsARowForEachCombination() {
        const QList<QByteArray> lines =
            runWaymark({"sweep", "a.waymark", "--vary", "unitTypes.u.health=25:45:20", "--vary", "gold=0:1:1"})
                .out.split('\n');
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0], "unitTypes.u.health,gold,duration,spawned,killed,leaked,shots,hits,missed,goldAtEnd");
        QCOMPARE(lines[4], "45,1,3,1,0,1,3,3,0,1");
        QCOMPARE(runWaymark({"sweep", "a.waymark", "--vary", "gold=1:2"}).status, 2);
        QVERIFY(runWaymark({"sweep", "a.waymark", "--vary", "unitTypes.u.sped=1:2:1"})
                    .err.contains("did you mean \"speed\""));
    }

    void convertKeepsLinksWorkingFromAnotherFolder() {
        QVERIFY(QDir().mkdir("other"));
        QCOMPARE(runWaymark({"convert", "第 1 关.waymark", "other/b.waymark"}).status, 0);
        QVERIFY(readFile("other/b.waymark").contains("\"../art/gone.png\""));
        QVERIFY(loadLevel("other/b.waymark") == loadLevel("第 1 关.waymark"));
    }

    void aFailedSaveKeepsTheOldFile() {
        writeFile("old.waymark", "precious");
        const Outcome result = runWaymark({"convert", "a.waymark", "old.waymark"}, {.diskBytes = 100});
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("old.waymark: cannot be written"));
        QCOMPARE(readFile("old.waymark"), "precious");
    }

    void aKillInMidSaveKeepsTheOldFile() {
        for (const char *name : {"old.waymark", "old.tscn", "old.csv", "old.png", "old.gif"}) {
            writeFile(name, "precious");
            const char *command = QString(name).contains(QRegularExpression("png|gif")) ? "render" : "convert";
            for (const bool killed : {true, false}) {
                QCOMPARE(runWaymark({command, "a.waymark", name}, {.diskBytes = 100, .killedWhenFull = killed}).status,
                         killed ? -1 : 1);
                QCOMPARE(readFile(name), "precious");
            }
        }
    }

    void theLocaleChangesNothing() {
        NEED(QFile::exists("/usr/share/i18n/locales/de_DE"));
        const auto results = [](const Machine &machine) {
            QByteArray all;
            for (const char *line :
                 {"info a.waymark", "sample a.waymark --at 0.25", "simulate a.waymark --events --json",
                  "sweep a.waymark --vary towerTypes.k.reload=0.5:1.5:0.5"})
                all += runWaymark(QString(line).split(' '), machine).out;
            for (const char *name : {"l.waymark", "l.tmx", "l.tscn", "l.yy", "l.xaml", "l.csv"}) {
                QFile::remove(name);
                runWaymark({"convert", ":/samples/patrol.waymark", name}, machine);
                all += readFile(name) + runWaymark({"info", name}, machine).out;
            }
            return all;
        };
        const QByteArray plain = results({});
        for (const QString locale : {"de_DE", "zh_CN"}) {
            QCOMPARE(runProgram("localedef", {"-i", locale, "-f", "UTF-8", folder_.filePath(locale + ".UTF-8")}).status,
                     0);
            QCOMPARE(results({{{"LOCPATH", folder_.path()}, {"LC_ALL", locale + ".UTF-8"}}}), plain);
        }
    }

    void renderDrawsTheMomentAskedFor() {
        QCOMPARE(runWaymark({"render", "a.waymark", "early.png", "--at", "0.1"}).status, 0);
        QCOMPARE(runWaymark({"render", "a.waymark", "late.png", "--at", "1.2"}).status, 0);
        const QImage early("early.png");
        const QImage late("late.png");
        QCOMPARE(early.size(), QSize(400, 240));
        QVERIFY(early.copy(130, 70, 20, 40) != late.copy(130, 70, 20, 40));
        QVERIFY(early.copy(300, 0, 100, 80) == late.copy(300, 0, 100, 80));
    }

    void renderWritesSvgAndLoopingGif() {
        QCOMPARE(runWaymark({"render", "a.waymark", "a.svg", "--at", "1"}).status, 0);
        QXmlStreamReader svg(readFile("a.svg"));
        int paths = 0;
        while (!svg.atEnd())
            paths += svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"path" ? 1 : 0;
        QVERIFY(!svg.hasError() && paths > 10);

        QCOMPARE(runWaymark({"render", "a.waymark", "a.gif", "--until", "2", "--size", "200x120"}).status, 0);
        QImageReader gif("a.gif");
        QCOMPARE(gif.imageCount(), 50);
        QCOMPARE(gif.loopCount(), -1);
        QCOMPARE(gif.read().size(), QSize(200, 120));
    }

    void aMissingPictureIsReported() {
        QVERIFY(runWaymark({"render", "第 1 关.waymark", "b.png"}).err.contains("gone.png: the picture is missing"));
    }

    void badInputExitsWithOne() {
        writeFile("bad.waymark", "{\"waymark\": 1,\n\"rutes\": []}");
        const Outcome result = runWaymark({"simulate", "bad.waymark"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.err, "waymark: bad.waymark: line 2, rutes: unknown key \"rutes\"; did you mean \"routes\"?\n");
        QCOMPARE(runWaymark({"info", "absent.waymark"}).status, 1);
        QCOMPARE(runWaymark({"sample", "a.waymark", "--spawn", "3", "--at", "0"}).status, 1);
    }

    void aWrongCallExitsWithTwo() {
        for (const char *line :
             {"info", "simulat a.waymark", "--what", "info a.waymark --what", "sample a.waymark",
              "sample a.waymark --at soon", "simulate a.waymark --until -1", "render a.waymark a.bmp",
              "render a.waymark a.png --size 9", "convert a.waymark a.json"})
            QVERIFY2(runWaymark(QString(line).split(' ')).status == 2, line);
    }

    void helpAndVersion() {
        QVERIFY(runWaymark({"--help"}).out.contains("simulate FILE"));
        QVERIFY(runWaymark({"sample", "--help"}).out.contains("--fps N"));
        QVERIFY(runWaymark({"--version"}).out.startsWith("waymark "));
    }

    void theEditorExplainsThatItNeedsADisplay() {
        const Outcome result = runWaymark({});
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("needs a display") && result.err.contains("render FILE OUT"));
    }

private:
    QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
