#include "core/level/route_shape.h"
#include "editor/render/background.h"
#include "tests/support/checks.h"
#include "tests/support/levels.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

using namespace waymark;
using namespace waymark::test;

namespace {

const QString modules = WAYMARK_BUILD_DIR "/peers/node_modules/";

Level patrol(EndAction end) {
    return walker(
        {{.x = 20, .y = 30, .event = "shout"},
         {300, 60, true},
         {.x = 340, .y = 300, .speed = 1.6, .wait = end == EndAction::Loop ? 0 : 0.7, .face = Direction::North},
         {90, 260, true}},
        {.speed = 170, .accel = 300, .decel = 200}, end, end == EndAction::Loop);
}

bool alike(const QColor &a, const QColor &b) {
    return std::abs(a.alpha() - b.alpha()) <= 3 &&
           (a.alpha() == 0 ||
            std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) <= 9);
}

/// Lines of "at x y direction", one for each 13 ms, against the motion that `sample` prints.
void compare(const QByteArray &played, const Level &level, Vec2 origin, double ySign) {
    const Journey journey = journeyOf(level, level.spawns[0]);
    int frame = 0;
    for (const QByteArray &line : played.split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        if (words[0] != "at")
            continue;
        const double time = 0.013 * ++frame;
        CHECK_WITHIN(0.5, origin + Vec2(words[1].toDouble(), ySign * words[2].toDouble()), journey.position(time));
        if (journey.at(time - 0.001).direction == journey.at(time + 0.001).direction)
            QCOMPARE(words[3].toInt(), codeOf(journey.at(time).direction));
    }
    QCOMPARE(frame, 1500);
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void tiledReadsOurMaps() {
        NEED(isInstalled("tiled"));
        Dice dice(31);
        const Level level = randomLevel(dice);
        for (const auto &[ours, theirs] : {std::pair{"a.tmx", "b.tmj"}, {"a.tmj", "b.tmx"}}) {
            outputOf("tiled", {"--export-map", QString(theirs).endsWith('x') ? "tmx" : "json",
                               files_.exported(level, ours), files_.path(theirs)});
            Level back = loadLevel(files_.path(theirs));
            back.map.clear();
            back.mapStamps.clear();
            QVERIFY(back == level);
        }
    }

    void backgroundsMatchTmxrasterizer() {
        NEED(isInstalled("tmxrasterizer"));
        files_.writeTiles();
        const QString tiles = "<data encoding='csv'>1,2,3,2147483652,1073741825,0,4,3,%1,1,2,3</data>";
        for (const QString kind : {"orthogonal'", "isometric'", "staggered' staggeraxis='y' staggerindex='odd'",
                                   "hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even'"}) {
            const QString path = files_.write(
                "map.tmx", "<map version='1.8' orientation='" + kind +
                               " width='4' height='3' tilewidth='16' tileheight='16'><tileset firstgid='1' name='t' "
                               "tilewidth='16' tileheight='16'><image source='tiles.png' width='64' "
                               "height='16'/></tileset><layer width='4' height='3'>" +
                               tiles.arg(kind.startsWith('h') ? 2 : 2684354562) +
                               "</layer><imagelayer opacity='0.5'><image source='tiles.png'/></imagelayer></map>");
            outputOf("tmxrasterizer", {"--no-smoothing", path, files_.path("theirs.png")});
            const QImage theirs(files_.path("theirs.png"));
            const QImage ours = loadBackground(path).picture;
            QCOMPARE(ours.width(), theirs.width());
            for (int y = 0; y < ours.height(); ++y)
                for (int x = 0; x < ours.width(); ++x)
                    QVERIFY2(alike(ours.pixelColor(x, y), theirs.pixelColor(x, y)),
                             qPrintable(QString("%1 at %2, %3").arg(kind).arg(x).arg(y)));
        }
    }

    void godotPlaysOurScene() {
        NEED(isInstalled("godot3-server"));
        files_.write("project.godot", "");
        files_.write("play.gd",
                     "extends SceneTree\nfunc _init():\n\tvar scene = load('res://level.tscn').instance()\n\tvar unit "
                     "= scene.get_child(1)\n\tvar player = "
                     "unit.get_child(0)\n\tplayer.play(player.autoplay)\n\tplayer.advance(0)\n\tfor _frame in "
                     "range(1500):\n\t\tplayer.advance(0.013)\n\t\tunit._process(0.013)\n\t\tprint('at ', "
                     "unit.position.x, ' ', unit.position.y, ' ', unit.direction)\n\tscene.free()\n\tquit()\n");
        for (const EndAction end : {EndAction::Stop, EndAction::PingPong, EndAction::Loop}) {
            const Level level = patrol(end);
            std::ignore = files_.exported(level, "level.tscn", "godot3");
            compare(outputOf("godot3-server", {"--path", files_.path(""), "--script", "play.gd"}), level, {}, 1);
        }
    }

    void phaserAgreesOnTheLength() {
        NEED(isInstalled("node") && QFile::exists(modules + "phaser"));
        const Level level = patrol(EndAction::Loop);
        const QString script =
            "const Path = require('" + modules +
            "phaser/src/curves/path/Path'); console.log(new Path(require(process.argv[1])).getLength())";
        CHECK_WITHIN(0.2, outputOf("node", {"-e", script, files_.exported(level, "path.json", "phaser")}).toDouble(),
                     trackOf(level.routes[0]).length());
    }

    void thePlayerMatchesUnderNode() {
        NEED(isInstalled("node"));
        files_.write(
            "play.mjs",
            "import {readFileSync} from 'fs'; import {WaymarkPlayer} from './waymark-player.mjs';\nconst player = new "
            "WaymarkPlayer(JSON.parse(readFileSync(process.argv[2])).units[0]);\nfor (let frame = 0; frame < 1500; "
            "++frame) { player.rate = 1 + frame % 3;\nfor (const name of player.advance(0.013 / player.rate)) "
            "console.log(name);\nconsole.log('at', player.x, player.y, player.direction); }");
        for (const EndAction end : {EndAction::Stop, EndAction::PingPong, EndAction::Loop}) {
            const Level level = patrol(end);
            const QByteArray played =
                outputOf("node", {files_.path("play.mjs"), files_.exported(level, "keys.json", "cocos")});
            compare(played, level, level.size / 2, -1);
            QCOMPARE(played.count("shout"),
                     std::ssize(journeyOf(level, level.spawns[0]).eventsUntil(1500 * 0.013, 99)));
        }
    }

    void theCocosComponentTypeChecks() {
        NEED(isInstalled("node") && QFile::exists(modules + "typescript") && QFile::exists(modules + "@cocos"));
        std::ignore = files_.exported(patrol(EndAction::Stop), "keys.json", "cocos");
        QCOMPARE(
            outputOf("node", {modules + "typescript/bin/tsc", "--noEmit", "--strict", "--allowJs", "--checkJs",
                              "--skipLibCheck", "--experimentalDecorators", "--target", "es2020", "--moduleResolution",
                              "node", modules + "@cocos/creator-types/engine.d.ts", files_.path("WaymarkUnit.ts")}),
            "");
    }

private:
    Scratch files_;
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "engines_test.moc"
