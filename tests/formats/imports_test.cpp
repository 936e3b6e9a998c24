#include "core/level/route_shape.h"
#include "editor/render/background.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include <QDir>

using namespace waymark;
using namespace waymark::test;

namespace {

QString map(const QString &orientation, const QString &inside) {
    return "<map orientation='" + orientation + "' width='4' height='4' tilewidth='16' tileheight='16'>" + inside +
           "</map>";
}

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void tiledObjectsFollowGroupsTemplatesAndProjection() {
        files_.write("lane.tx",
                     "<template><object name='lane' rotation='90'><polyline points='0,0 32,0'/></object></template>");
        const QString layers = "<group offsetx='10'><objectgroup name='hidden' visible='0' offsety='5'><object id='1' "
                               "template='lane.tx' x='32' y='0'/>"
                               "<object id='2' template='lane.tx' rotation='0' x='0' y='0'/></objectgroup></group>";
        const Level flat = files_.read("a.tmx", map("orthogonal", layers)).level;
        CHECK_NEAR(flat.routes[0].points[1].position(), {42, 37});
        CHECK_NEAR(flat.routes[1].points[1].position(), {42, 5});
        QCOMPARE(flat.routes[1].name, "lane 2");
        CHECK_NEAR(files_.read("a.tmx", map("isometric", layers)).level.routes[1].points[1].position(), {58, 21});
    }

    void linkedPointsBranchIntoRoutes() {
        const auto point = [](int id, const QList<int> &next) {
            QStringList links;
            for (const int other : next)
                links << QString("{'name': 'next%1', 'type': 'object', 'value': %1}").arg(other);
            return QString("{'id': %1, 'point': true, 'x': %1, 'y': 0, 'properties': [%2]}")
                .arg(id)
                .arg(links.join(','));
        };
        const QStringList points{point(1, {2}), point(2, {3, 4}), point(3, {}),
                                 point(4, {}),  point(5, {6}),    point(6, {5})};
        const Level level =
            files_
                .read(
                    "a.json",
                    "{'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'objectgroup', 'name': 'way', 'objects': [" +
                        points.join(',') + "]}]}")
                .level;
        QCOMPARE(level.routes.size(), 3U);
        QCOMPARE(level.routes[1].points.back().x, 4.0);
        QVERIFY(level.routes[2].closed);
    }

    void layersGiveWallsAndTowersAsChosen() {
        const QByteArray tiles =
            qCompress(QByteArray::fromHex("000000000100000000000000000000000000000000000000")).mid(4).toBase64();
        const QString layers =
            "<layer name='Collision' width='3' height='2'><data encoding='base64' compression='zlib'>" + tiles +
            "</data></layer>"
            "<objectgroup name='things'><object id='1' type='FrostTower' x='0' y='16' width='16' "
            "height='16'/></objectgroup>";
        const Import in = files_.read("a.tmx", map("orthogonal", "<tileset firstgid='1' source='gone.tsx'/>" + layers));
        QVERIFY(in.level.grid.blocked == SharedList<std::string>{".#"});
        QCOMPARE(in.level.towers[0].type, "frost");
        CHECK_NEAR(in.level.towers[0].position(), {8, 24});
        QVERIFY(in.notes.at(0).ends_with("gone.tsx: the file is missing"));
        const Level other = importFile(in.path, {.chosen = {{{Source::Role::Walls, "Collision"}, false},
                                                            {{Source::Role::Walls, "things"}, true}}})
                                .level;
        QVERIFY(other.grid.blocked == (SharedList<std::string>{"", "#"}));
    }

    void ldtkGivesPatrolsWallsAndTiles() {
        files_.writeTiles();
        files_.write("one.ldtkl",
                     "{'identifier': 'One', 'pxWid': 32, 'pxHei': 16, 'layerInstances': [{'__identifier': 'E', "
                     "'__gridSize': 16, 'entityInstances': ["
                     "{'__identifier': 'Mob', 'px': [8, 16], 'fieldInstances': [{'__identifier': 'patrol', '__type': "
                     "'Array<Point>', 'defUid': 7, '__value': [null, {'cx': 1, 'cy': 0}]}]}]},"
                     "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 2, 'intGridCsv': [0, "
                     "1], '__tilesetRelPath': 'tiles.png',"
                     "'autoLayerTiles': [{'px': [16, 0], 'src': [32, 0], 'f': 1}]}]}");
        const Level level =
            files_
                .read("a.ldtk",
                      "{'defs': {'entities': [{'fieldDefs': [{'uid': 7, 'editorDisplayMode': 'PointPathLoop'}]}]},"
                      "'levels': [{'identifier': 'One', 'layerInstances': null, 'externalRelPath': 'one.ldtkl'}]}")
                .level;
        QVERIFY(level.routes[0].closed && level.grid.blocked == SharedList<std::string>{".#"});
        CHECK_NEAR(level.routes[0].points[1].position(), {24, 8});
        QCOMPARE(loadBackground(QString::fromStdString(level.background)).picture.pixelColor(16, 0),
                 QColor(240, 0, 160));
    }

    void godotPathsFollowTheirParents() {
        const Level level =
            files_
                .read("a.tscn",
                      "[gd_scene format=3]\n[sub_resource type='Curve2D' id='c']\n_data = {\n'points': "
                      "PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0)\n}\n"
                      "[node name='Root' type='Node2D']\ntext = 'a ] [ b'\nposition = Vector2(5, 5)\nrotation = "
                      "1.5707963\n"
                      "[node name='Way' type='Path2D' parent='.']\nscale = Vector2(2, 1)\ncurve = SubResource('c')\n")
                .level;
        CHECK_NEAR(level.routes[0].points[1].position(), {5, 25});
    }

    void aGodotNameWithAStrayQuoteKeepsWholeLetters() {
        const Level level = files_
                                .read("a.tscn", "[gd_scene]\n[sub_resource type='Curve2D' id='c']\n"
                                                "_data = {'points': PackedVector2Array(0, 0, 0, 0, 0, 0)}\n"
                                                "[node name='Way'路 type='Path2D']\ncurve = SubResource('c')\n")
                                .level;
        QVERIFY(level.routes[0].name.ends_with("路"));
    }

    void svgShapesArcsAndUnits() {
        const Level level = files_
                                .read("a.svg", "<svg width='2in' height='1in' viewBox='0 0 96 48'><defs><path d='M0 "
                                               "0h9'/></defs><g transform='translate(5) scale(.5)'>"
                                               "<path d='m0 0a10 10 0 0120 0l1.5.5-1.5-.5z'/><circle r='50'/><rect "
                                               "width='30' height='20' rx='5'/></g></svg>")
                                .level;
        QCOMPARE(level.routes.size(), 3U);
        CHECK_NEAR(level.routes[0].points[0].position(), {10, 0});
        CHECK_NEAR(trackOf(level.routes[0]).length(), 20 + 10 * std::numbers::pi + 2 * std::sqrt(2.5));
        CHECK_NEAR(trackOf(level.routes[1]).length(), 100 * std::numbers::pi);
        CHECK_NEAR(trackOf(level.routes[2]).length(), 60 + 10 * std::numbers::pi);
    }

    void csvAsSpreadsheetsSaveIt() {
        for (const char *text :
             {"x,y\n0,0\n1030.5,40\n", "0,0\n1030.5,40", "X\tY\n0\t0\n1,030.5\t40",
              "\xEF\xBB\xBFPatrol;\r\n\r\nY ;X (px)\r\n0;0\r\n;\r\n40;1.030,5\r\n", "x,y\n0,0\n'1030,5',40"})
            CHECK_NEAR(files_.read("a.csv", QString::fromUtf8(text)).level.routes[0].points.back().position(),
                       {1030.5, 40});
    }

    void aRowOfTotalsIsNoPoint() {
        for (const QString column : {"route", "note"}) {
            const Import read = files_.read("a.csv", column + ",x,y\na,1,2\na,3,4\nTotal,4,6");
            QCOMPARE(read.level.routes.size(), 1U);
            QCOMPARE(read.level.routes[0].points.size(), 2U);
            QCOMPARE(read.notes.back(), "the totals in line 4 were left out");
        }
        QCOMPARE(files_.read("a.csv", "route,x,y\nsum,1,2\nsum,3,4").level.routes[0].points.size(), 2U);
    }

    void aMapFromWindowsReadsTheSame() {
        QVERIFY(QDir().mkpath(files_.path("模板/Sub")));
        files_.write("模板/Sub/Lane.tx",
                     "<template><object name='小路'><polyline points='0,0 32,0'/></object></template>");
        const auto text = [](const QString &link) {
            return map("orthogonal", "\n<objectgroup>\n<object id='1' template='" + link + "'/>\n</objectgroup>");
        };
        const Import clean = files_.read("a.tmx", text("模板/Sub/Lane.tx"));
        const Import saved =
            files_.read("地图.TMX", QChar(QChar::ByteOrderMark) + text("模板\\sub\\LANE.TX").replace("\n", "\r\n"));
        QVERIFY(saved.notes.empty() && saved.level.routes == clean.level.routes);
        QCOMPARE(saved.level.routes[0].name, "小路");
    }

    void brokenOrAmbiguousFilesAreRefusedByName() {
        const std::vector<std::pair<QString, QString>> files{
            {"a.csv", "x\ty\n1,030\t4"},
            {"a.csv", "1,2,3\n4,5,6"},
            {"a.csv", "x,y\n1,2\n3,far"},
            {"a.csv", "x,y\n#DIV/0!,2\n3,4"},
            {"a.csv", "#N/A,2\n3,4"},
            {"a.tmx", "<map"},
            {"a.json", "{}"},
            {"a.svg", "<svg><path d='M0 0L1'/></svg>"},
            {"a.tscn", "[gd_scene"},
            {"a.yy", "{'points': [{'x': 1,},],}"},
            {"a.svg", "<svg><path d='M0 0L1e30 0'/></svg>"},
            {"a.tmx",
             map("orthogonal", "<layer name='walls' width='3' height='2'><data encoding='csv'>1,2</data></layer>")}};
        for (const auto &[name, text] : files) {
            try {
                std::ignore = files_.read(name, text);
                QFAIL(qPrintable(text));
            } catch (const Error &fault) {
                QCOMPARE(QString::fromStdString(fault.file()), files_.path(name));
            }
        }
    }

    void routesComeBackFromEachFormat() {
        Dice dice(21);
        for (int round = 0; round < 15; ++round) {
            Level level = walker({});
            level.routes = {randomRoute(dice)};
            level.routes.edit(0).name = level.spawns.edit(0).route = "<a \"b\"> & 路/%1]";
            const Track track = trackOf(level.routes[0]);
            for (const auto &[name, format] :
                 {std::pair{"r.tscn", "godot3"}, {"r.tscn", "godot4"}, {"r.json", "phaser"}, {"r.yy", "gamemaker"}}) {
                const Level back = loadLevel(files_.exported(level, name, format));
                CHECK_WITHIN(0.5, trackOf(back.routes[0]).at(track.length() * 0.7).position,
                             track.at(track.length() * 0.7).position);
            }
            QCOMPARE(qRound(1000 * loadLevel(files_.path("r.yy")).routes[0].points[0].speed),
                     qRound(1000 * level.routes[0].points[0].speed));
        }
    }

    void aWholeLevelComesBackFromTiled() {
        Dice dice(22);
        for (const char *name : {"whole.tmx", "whole.tmj", "whole.tmx", "whole.tmj"}) {
            const Level level = randomLevel(dice);
            Level back = loadLevel(files_.exported(level, name));
            back.map.clear();
            back.mapStamps.clear();
            QVERIFY(back == level);
        }
    }

    void writingBackKeepsAllElseInTheMap() {
        const QString other = "<objectgroup id=\"2\" name=\"props\"><!-- keep --><object id=\"7\" name=\"chest\" "
                              "x=\"1\" y=\"2\"/></objectgroup>";
        const QString path = files_.write(
            "back.tmx",
            map("isometric", "<objectgroup id='1' offsetx='9'><object id='3' name='lane' x='8' y='8' rotation='30'>"
                             "<properties><property name='boss' value='yes'/></properties><polyline points='0,0 "
                             "32,0'/></object></objectgroup>" +
                                 other));
        Level level = armed(loadLevel(path), {{20, 30}});
        level.routes.edit(0).points.edit(1).moveTo({90, 70});
        const QByteArray text = readFile(files_.exported(level, "back.tmx"));
        QVERIFY(text.contains(other.toUtf8()) && text.contains("name=\"boss\""));
        QCOMPARE(text.count("<polyline"), 1);
        QVERIFY(loadLevel(path).routes == level.routes && loadLevel(path).towers == level.towers);
        QCOMPARE(readFile(files_.exported(level, "back.tmx")), text);

        files_.write("notes.tmx", "my notes");
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = files_.exported(level, "notes.tmx"));
    }

    void writingBackNeverUndoesWorkDoneInTiled() {
        const QString path = files_.write(
            "newer.tmx",
            map("orthogonal",
                "<objectgroup><object id='3' x='8' y='8'><polyline points='0,0 32,0'/></object></objectgroup>"));
        // The map's own line, and then a tower that an export added.
        for (const auto &[from, to] : {std::pair{"32,0", "40,0"}, {"x=\"21\"", "x=\"25\""}}) {
            const Level level = armed(loadLevel(path), {{21, 30}});
            const QByteArray edited = readFile(files_.exported(level, "newer.tmx")).replace(from, to);
            writeFile(path, viewOf(edited));
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = files_.exported(level, "newer.tmx"));
            QCOMPARE(readFile(path), edited);

            Level reopened = loadLevel(path);
            reopened.towers = {};
            reopened.routes.edit(0).points.edit(1).y += 5;
            QVERIFY(loadLevel(files_.exported(reopened, "newer.tmx")).routes == reopened.routes);
        }
    }

    void aStoryboardHasThreeAnimations() {
        const QByteArray xaml = readFile(files_.exported(walker({{0, 0}, {7525, 0}}), "a.xaml"));
        QCOMPARE(xaml.count("</DoubleAnimationUsingKeyFrames>"), 2);
        QVERIFY(xaml.contains("<LinearDoubleKeyFrame KeyTime=\"0.0:1:15.25\" Value=\"7525\"/>"));
        QVERIFY(xaml.contains("<DiscreteInt32KeyFrame KeyTime=\"0.0:0:0\" Value=\"2\"/>"));
    }

private:
    Scratch files_;
};

QTEST_GUILESS_MAIN(ImportsTest)
#include "imports_test.moc"
