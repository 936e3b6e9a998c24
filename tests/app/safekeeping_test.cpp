#include "core/level/level_json.h"
#include "editor/formats/level_file.h"
#include "editor/panels/theme.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QMenu>
#include <QProcess>
#include <QSplitter>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace waymark;
using namespace waymark::test;

namespace {

Level lane(double towerX = 300) {
    Level level = armed(walker({{50, 100}, {550, 100}}), {{towerX, 200}});
    level.size = {700, 420};
    return level;
}

void moveTower(Driver &ui) {
    ui.key(Qt::Key_1, Qt::ControlModifier);
    const Vec2 place = ui.level().towers[0].position();
    ui.drag(place, place + Vec2{40, 0});
}

QFileInfoList drafts() {
    return QDir(Driver::sharedHome + "/Waymark/recovery").entryInfoList({"*.waymark"});
}

/// This program again, as an editor that has made one edit and waits to be killed.
class OtherEditor : public QProcess {
public:
    explicit OtherEditor(const QString &path = {}) {
        start(QCoreApplication::applicationFilePath(), {"--edit", Driver::sharedHome, path});
    }
    void crash() {
        kill();
        waitForFinished();
    }

    static int main(const QString &home, const QString &path) {
        Driver::sharedHome = home;
        Driver ui(lane());
        if (!path.isEmpty())
            ui.dropFile(path);
        moveTower(ui);
        return QApplication::exec();
    }
};

constexpr int patience = 60'000;

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void init() {
        files_.emplace();
        Driver::sharedHome = files_->path("home");
        path_ = files_->path("关卡.waymark");
        saveLevel(lane(), path_);
    }

    void workIsRecoveredAfterAKill_data() {
        QTest::addColumn<bool>("titled");
        QTest::newRow("untitled") << false;
        QTest::newRow("with a file") << true;
    }
    void workIsRecoveredAfterAKill() {
        QFETCH(const bool, titled);
        OtherEditor other(titled ? path_ : QString());
        QTRY_COMPARE_WITH_TIMEOUT(drafts().size(), 1, patience);
        QVERIFY2(Draft::abandoned().empty(), "a running editor keeps its own");
        other.crash();

        Driver ui;
        ui.answerButton(QDialogButtonBox::Ok);
        ui.window.start({});
        QTRY_VERIFY(ui.level() == lane(340));
        QVERIFY(ui.window.isWindowModified() && loadLevel(path_) == lane());
        QCOMPARE(ui.window.document().path(), titled ? path_ : QString());

        if (!titled)
            ui.answerFile(files_->path("new.waymark"));
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadLevel(ui.window.document().path()) == lane(340));
        QTRY_VERIFY(drafts().empty());
    }

    void aDraftStaysUntilItIsDiscarded() {
        OtherEditor other;
        QTRY_COMPARE_WITH_TIMEOUT(drafts().size(), 1, patience);
        other.crash();
        for (const auto button : {QDialogButtonBox::Cancel, QDialogButtonBox::Discard}) {
            QCOMPARE(drafts().size(), 1);
            Driver ui;
            ui.answerButton(button);
            ui.window.start({});
            QCoreApplication::processEvents();
        }
        QVERIFY(drafts().empty());
    }

    void discardingOnCloseLeavesNoDraft() {
        Driver ui(lane());
        moveTower(ui);
        QTRY_COMPARE(drafts().size(), 1);
        ui.answerButton(QDialogButtonBox::Discard);
        QVERIFY(ui.window.close());
        QTRY_VERIFY(drafts().empty());
    }

    void aFailedSaveSaysWhyAndLosesNothing() {
        Driver ui;
        ui.dropFile(path_);
        moveTower(ui);
        QTRY_COMPARE(drafts().size(), 1);
        const auto failsWith = [&](const QString &cause) {
            return ui.message().contains("关卡.waymark: cannot be written: " + cause) && ui.window.isWindowModified() &&
                   loadLevel(path_) == lane();
        };

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        ui.key(Qt::Key_S, Qt::ControlModifier);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY2(failsWith("File too large"), qPrintable(ui.message()));

        // No folder is read-only to root.
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        const auto permissions = QFile::permissions(files_->path(""));
        QFile::setPermissions(path_, QFile::Permissions(0x6666));
        QFile::setPermissions(files_->path(""), QFile::Permissions(0x5555));
        QVERIFY(user != 0 || seteuid(nobody) == 0);
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(seteuid(user), 0);
        QFile::setPermissions(files_->path(""), permissions);
        QVERIFY(failsWith(""));
        QVERIFY(!failsWith("File too large"));
    }

    void aChangedFileReloadsIfThereAreNoEdits() {
        Driver ui;
        ui.dropFile(path_);
        for (const double x : {100, 150}) {
            saveLevel(lane(x), path_);
            QTRY_VERIFY(ui.level() == lane(x));
            QVERIFY(!ui.window.isWindowModified());
        }
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.level() == lane(100) && ui.window.isWindowModified());
    }

    void aChangedFileAsksIfThereAreEdits() {
        Driver ui;
        ui.dropFile(path_);
        moveTower(ui);
        saveLevel(lane(100), path_);
        QTRY_VERIFY(ui.message().contains("Reload it in place of your edits?"));
        QVERIFY(ui.level() == lane(340));
        ui.mouse(QTest::MouseClick, ui.find("messageOffer"), {8, 8});
        QVERIFY(ui.level() == lane(100));
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.level() == lane(340));
    }

    void saveNeverOverwritesAChangeUnasked() {
        Driver ui;
        ui.dropFile(path_);
        moveTower(ui);
        saveLevel(lane(100), path_);
        ui.answerButton(QDialogButtonBox::Cancel);
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadLevel(path_) == lane(100) && ui.window.isWindowModified());
        ui.answerButton(QDialogButtonBox::Yes);
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadLevel(path_) == lane(340) && !ui.window.isWindowModified());
    }

    void aBrokenOrDeletedFileLeavesTheLevelOpenAndModified() {
        Driver ui;
        ui.dropFile(path_);
        writeFile(path_, "<<<<<<< HEAD");
        QTRY_VERIFY(ui.message().contains("not valid JSON"));
        QVERIFY(ui.level() == lane() && ui.window.isWindowModified());
        saveLevel(lane(), path_);
        QTRY_VERIFY(!ui.window.isWindowModified() && ui.message().isEmpty());
        QFile::remove(path_);
        QTRY_VERIFY(ui.message().contains("has been deleted") && ui.window.isWindowModified());
        ui.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadLevel(path_) == lane());
    }

    void aNewerFileIsRefusedByName() {
        Driver ui(lane());
        ui.dropFile(files_->write("new.waymark", "{'portals': [], 'waymark': 2}"));
        QVERIFY(ui.message().contains("new.waymark") && ui.message().contains("a newer Waymark is needed"));
        QVERIFY(ui.level() == lane());
    }

    void saveAsElsewhereKeepsLinks() {
        files_->writeTiles();
        Driver ui;
        ui.dropFile(files_->write("linked.waymark", "{'waymark': 1, 'background': 'tiles.png', 'map': 'm.tmx'}"));
        QVERIFY(QDir().mkpath(files_->path("a/b")));
        ui.answerFile(files_->path("a/b/moved.waymark"));
        ui.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        const Level saved = parseLevel(viewOf(readFile(files_->path("a/b/moved.waymark"))));
        QCOMPARE(saved.background, "../../tiles.png");
        QCOMPARE(saved.map, "../../m.tmx");
    }

    void anEditPastALimitIsRefused() {
        Level level = lane();
        level.spawns.edit(0).count = limits::units;
        level.spawns.edit(0).start = level.spawns.edit(0).interval = 100;
        level.duration = 1;
        Driver ui(level);
        ui.key(Qt::Key_A, Qt::ControlModifier);
        ui.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(ui.level() == level && ui.message().contains("limit of 1,000,000"));
    }

    void theThemeChangesAfterTheInspectorHasChanged() {
        Driver ui(lane());
        ui.click({300, 200});
        ui.click({50, 100});
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ui.choose("lightTheme");
        QVERIFY(ui.window.canvas().grab().toImage().pixelColor(2, 2).lightness() > 180);
    }

    void layoutThemeAndRecentFilesAreRemembered() {
        int moved = 0;
        {
            Driver ui;
            ui.dropFile(path_);
            ui.choose("lightTheme");
            auto *divider = ui.find<QSplitter>("outlineDivider");
            const int before = divider->sizes()[0];
            ui.drag(divider->handle(1), {2, 50}, {72, 50});
            QVERIFY((moved = divider->sizes()[0]) > before + 60);
            QVERIFY(ui.window.close());
        }
        Driver ui;
        QCOMPARE(ui.find<QSplitter>("outlineDivider")->sizes()[0], moved);
        QCOMPARE(lastTheme(), Theme::Light);
        auto *recent = ui.find<QMenu>("recent");
        recent->popup({});
        QCOMPARE(recent->actions()[0]->text(), path_);
    }

private:
    std::optional<Scratch> files_;
    QString path_;
};

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--edit")
        return OtherEditor::main(arguments[2], arguments[3]);
    SafekeepingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "safekeeping_test.moc"
