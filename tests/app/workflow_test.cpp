#include "core/combat/simulate.h"
#include "core/level/level_json.h"
#include "editor/formats/files.h"
#include "editor/formats/level_file.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QImageReader>
#include <QListWidget>
#include <QMenu>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>

using namespace waymark;
using namespace waymark::test;

namespace {

Level lane() {
    Level level = armed(walker({{50, 100}, {550, 100}}), {{300, 200}});
    level.size = {700, 420};
    return level;
}

std::size_t simulatedShots(const Level &level) {
    return simulate(level).score.shots;
}

void slide(Driver &ui, const QString &name, double from, double to) {
    QWidget *slider = ui.find(name);
    ui.drag(slider, {slider->width() * from, slider->height() / 2.0}, {slider->width() * to, slider->height() / 2.0});
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void drawPlacePlayTuneUndoSaveAndReopen() {
        Driver ui;
        ui.key(Qt::Key_P);
        for (const Vec2 place : {Vec2{50, 100}, Vec2{350, 100}, Vec2{350, 300}})
            ui.click(place);
        ui.key(Qt::Key_Return);
        ui.key(Qt::Key_T);
        ui.click({150, 180});
        QCOMPARE(ui.undoSteps(), 2);
        QVERIFY(ui.window.isWindowModified());

        ui.key(Qt::Key_Space);
        QTRY_VERIFY(ui.preview().frame().time > 0.2 && ui.preview().frame().towers[0].sinceShot < infinity);
        ui.key(Qt::Key_Space);
        ui.key(Qt::Key_Home);
        for (int frame = 0; frame < 30; ++frame)
            ui.key(Qt::Key_Period);
        const QStringList readouts{"liveDirection", "liveSpeed", "liveAction", "liveWalked",
                                   "liveToNext",    "liveToEnd", "liveTurret"};
        const QStringList expected{"2 · E", "120 px/s", "walk", "60.0 px", "240.0 px", "440.0 px", "7 · NW"};
        for (qsizetype i = 0; i < readouts.size(); ++i)
            QCOMPARE(ui.text(readouts[i]), expected[i]);

        slide(ui, "speedSlider", 0.45, 0.8);
        QVERIFY(ui.level().unitTypes[0].speed > 300);
        QCOMPARE(ui.text("liveWalked"), "60.0 px");
        QCOMPARE(ui.text("liveAction"), "run");
        QCOMPARE(ui.undoSteps(), 3);
        QVERIFY(!ui.playback().playing());
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.text("speedBox"), "120 px/s");

        const Level saved = ui.level();
        ui.answerFile(ui.folder.filePath("mine"));
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!ui.window.isWindowModified());
        QVERIFY(ui.window.windowTitle().startsWith("mine.waymark"));
        ui.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(ui.level().routes.empty());
        ui.answerFile(ui.folder.filePath("mine.waymark"));
        ui.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(ui.level() == saved);
        QCOMPARE(ui.preview().run().score.shots, simulatedShots(saved));

        auto *recent = ui.find<QMenu>("recent");
        recent->popup({});
        QVERIFY(recent->actions().front()->text().endsWith("mine.waymark"));
    }

    void itStartsOnASampleThatPlays() {
        Driver ui;
        ui.window.start({});
        QVERIFY(!ui.window.isWindowModified());
        QTRY_VERIFY(ui.preview().followedView() != nullptr && ui.preview().followedView()->motion.walked > 0);
    }

    void nothingTicksWhilePaused() {
        Driver ui(lane());
        const QSignalSpy frames(&ui.preview(), &Preview::frameChanged);
        QTest::qWait(100);
        QVERIFY(frames.empty());
    }

    void atSpeedZeroThePictureHolds() {
        Driver ui(lane());
        ui.playback().seek(2);
        ui.type("speedBox", "0");
        QVERIFY(ui.preview().holding());
        QCOMPARE(ui.text("liveWalked"), "200.0 px");
        QCOMPARE(ui.text("liveSpeed"), "0 px/s");
        ui.type("speedBox", "50");
        QCOMPARE(ui.text("liveWalked"), "200.0 px");
        CHECK_TIME(ui.playback().time(), 4);
    }

    void theFarRightOfAccelerationIsInstant() {
        Driver ui(lane());
        slide(ui, "accelSlider", 0.98, 0.3);
        QVERIFY(ui.level().unitTypes[0].accel.has_value());
        slide(ui, "accelSlider", 0.3, 1.1);
        QVERIFY(!ui.level().unitTypes[0].accel);
        slide(ui, "bulletSpeedSlider", 0.4, 0.9);
        QVERIFY(ui.level().towerTypes[0].bulletSpeed > 1000);
    }

    void theInspectorEditsSeveralAndRenamesEverywhere() {
        Driver ui(lane());
        ui.drag({20, 60}, {600, 140});
        ui.type("wait", "1,5");
        QCOMPARE(ui.point(0).wait, 1.5);
        QCOMPARE(ui.point(1).wait, 1.5);
        ui.type("name", "<b>lane</b>");
        QCOMPARE(ui.level().spawns[0].route, "<b>lane</b>");

        ui.type("wait", "-2");
        QCOMPARE(ui.message(), "Wait must be at least 0, but is -2");
        QCOMPARE(ui.text("wait"), "1.5 s");
        QCOMPARE(ui.undoSteps(), 2);
    }

    void visitingABoxDoesNotRoundItsValue() {
        Driver ui(lane());
        ui.click({300, 200});
        ui.find("leadTime")->setFocus();
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.level().towerTypes[0].leadTime, 1.0 / 60);
    }

    void theOutlineSelectsAndDeletes() {
        Driver ui(lane());
        auto *outline = ui.find<QListView>("outline");
        ui.mouse(QTest::MouseClick, outline, outline->visualRect(outline->model()->index(1, 0)).center());
        QVERIFY(ui.selection() == Selection{.routes = {0}});
        ui.key(Qt::Key_Delete);
        QVERIFY(ui.level().routes.empty() && ui.level().spawns.empty());
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.level() == lane());
        QCOMPARE(outline->currentIndex().data().toString(), "r");
        ui.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(ui.level().routes.empty());
    }

    void aBadFileLeavesTheOpenLevelAlone() {
        Driver ui(lane());
        ui.drag({300, 200}, {320, 220});
        const Level before = ui.level();
        writeFile(ui.folder.filePath("bad.waymark"), "{\"waymark\": 1,\n\"size\": \"big\"}");
        ui.dropFile(ui.folder.filePath("bad.waymark"));
        QVERIFY(ui.message().contains("bad.waymark: line 2, size: expected a list of numbers"));
        QVERIFY(ui.level() == before && ui.window.isWindowModified());
    }

    void changesAreNeverLostUnasked() {
        Driver ui(lane());
        ui.drag({300, 200}, {320, 220});
        ui.answerButton(QDialogButtonBox::Cancel);
        QVERIFY(!ui.window.close());

        const QString folder = ui.folder.filePath("soon gone");
        QVERIFY(QDir().mkdir(folder));
        ui.window.document().saveAs(folder + "/a.waymark");
        ui.drag({320, 220}, {340, 240});
        QVERIFY(QDir(folder).removeRecursively());
        ui.answerButton(QDialogButtonBox::Save);
        ui.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(ui.message().contains("cannot be written"));
        QVERIFY(ui.window.isWindowModified() && !ui.level().towers.empty());

        ui.answerButton(QDialogButtonBox::Discard);
        ui.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(ui.level().towers.empty());
    }

    void aDroppedPictureBecomesTheBackgroundAndReloads() {
        Driver ui(lane());
        const QString path = ui.folder.filePath("map.png");
        const auto paint = [&](Qt::GlobalColor color) {
            QImage picture(640, 400, QImage::Format_RGB32);
            picture.fill(color);
            return picture.save(path);
        };
        const auto shown = [&] {
            return ui.window.canvas().grab().toImage().pixelColor(ui.window.canvas().screenAt({590, 370}).toPoint());
        };
        QVERIFY(paint(Qt::red));
        ui.dropFile(path);
        CHECK_NEAR(ui.level().size, {640, 400});
        QCOMPARE(shown(), QColor(Qt::red));

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(ui.message().contains("map.png: the picture is missing"));
        QCOMPARE(ui.level().background, path.toStdString());
        QVERIFY(paint(Qt::blue));
        QTRY_COMPARE(shown(), QColor(Qt::blue));
        QCOMPARE(ui.message(), "");
    }

    void copyAndPasteWorkBetweenWindows() {
        {
            Driver source(lane());
            source.key(Qt::Key_A, Qt::ControlModifier);
            source.key(Qt::Key_X, Qt::ControlModifier);
            QVERIFY(source.level().routes.empty() && source.level().towers.empty());
        }
        Driver ui;
        ui.hover({350, 250});
        ui.key(Qt::Key_V, Qt::ControlModifier);
        CHECK_NEAR(ui.point(0).position(), {100, 200});
        CHECK_NEAR(ui.level().towers[0].position(), {350, 300});
        ui.key(Qt::Key_D, Qt::ControlModifier);
        CHECK_NEAR(ui.point(0, 1).position(), {132, 232});
        ui.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(parseLevel(QGuiApplication::clipboard()->text().toStdString()).routes[0].name, "r 2");
    }

    void aMapIsOpenedWithChosenLayersAndExportedAgain() {
        Driver ui;
        const QString map = ui.folder.filePath("field.tmx");
        const QByteArray text =
            "<map width='9' height='9' tilewidth='32' tileheight='32'><objectgroup name='a'><object id='1'><polyline "
            "points='9,9 99,9'/></object></objectgroup>"
            "<objectgroup name='b'><object id='2'><polyline points='9,99 99,99'/></object></objectgroup></map>";
        writeFile(map, viewOf(text));
        ui.answer([](QWidget *dialog) {
            auto *routes = dialog->findChild<QListWidget *>();
            routes->setCurrentRow(0);
            QTest::keyClick(routes, Qt::Key_Space);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        ui.dropFile(map);
        QCOMPARE(ui.level().routes.size(), 1U);
        QCOMPARE(ui.level().routes[0].name, "b");

        const QString scene = ui.folder.filePath("field.tscn");
        ui.answerFile(scene);
        ui.choose("export godot4");
        QTRY_VERIFY(ui.message().startsWith("Exported"));
        ui.answerFile(ui.folder.filePath("field.waymark"));
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(map), text);

        QVERIFY(QFile::remove(scene));
        ui.dropFile(ui.folder.filePath("field.waymark"));
        ui.key(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(QFile::exists(scene));
    }

    void aGifIsExportedFromTheMenuAndAgain() {
        Driver ui(lane());
        const QString path = ui.folder.filePath("walk.gif");
        ui.answer([](QWidget *dialog) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_End);
            dialog->findChild<QWidget *>("until")->setFocus();
            enter("0.4");
        });
        ui.answerFile(path);
        ui.choose("export");
        QTRY_COMPARE(QImageReader(path).imageCount(), 10);
        QVERIFY(QFile::remove(path));
        ui.key(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(QFile::exists(path));
    }

    void aCancelledExportWritesNothing() {
        const QTemporaryDir folder;
        {
            Level level = lane();
            level.duration = 600;
            Driver ui(level);
            ui.answer([](QWidget *dialog) {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_End);
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            ui.answerFile(folder.filePath("long.gif"));
            ui.choose("export");
            const auto *progress = ui.window.findChild<QProgressDialog *>();
            QTRY_VERIFY(progress->isVisible());
            QTest::mouseClick(progress->findChild<QPushButton *>(), Qt::LeftButton);
            QVERIFY(!progress->isVisible());
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_MAIN(WorkflowTest)
#include "workflow_test.moc"
