#include "editor/app/language.h"
#include "tests/support/driver.h"
#include "tests/support/levels.h"
#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

using namespace waymark;
using namespace waymark::test;

namespace {

Level defended() {
    Level level = armed(walker({{50, 100}, {550, 100}}), {{300, 200}, {650, 400}});
    level.size = {700, 420};
    level.spawns.edit(0).end = EndAction::Leak;
    return level;
}

bool isControl(const QWidget *widget) {
    return widget->isVisible() && widget->isEnabled() &&
           (widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
            widget->inherits("QSlider") || widget->inherits("QTableView") || widget->inherits("QListView") ||
            widget->inherits("QTabBar") || widget->inherits("waymark::Plot")) &&
           !widget->inherits("QTableCornerButton");
}

bool isChinese(const QString &text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyControlHasANameAndTabReachesIt() {
        Driver ui(defended());
        for (const QString tab : {"Timeline", "Points", "Tower Report", "Wave Report", "Balance", "Problems"}) {
            ui.click(tab == "Points" ? Vec2{50, 100} : Vec2{300, 200});
            ui.showTab(tab);
            QTRY_VERIFY(ui.find("problems")->isEnabled());
            QSet<QWidget *> reached;
            for (int press = 0; press < 120; ++press) {
                QTest::keyClick(ui.window.windowHandle(), Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (QWidget *widget : ui.window.findChildren<QWidget *>()) {
                if (!isControl(widget))
                    continue;
                const QByteArray which =
                    (tab + ' ' + widget->metaObject()->className() + ' ' + widget->objectName()).toUtf8();
                QVERIFY2(reached.contains(widget), which);
                QVERIFY2(!widget->accessibleName().isEmpty() ||
                             !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         which);
            }
        }
    }

    void noShortcutOrMnemonicIsUsedTwice() {
        const Driver ui;
        QSet<QKeySequence> shortcuts;
        for (const QMenu *menu : ui.window.menuBar()->findChildren<QMenu *>()) {
            QSet<QKeySequence> mnemonics;
            for (const QAction *action : menu->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                mnemonics << mnemonic;
                for (const QKeySequence &keys : action->shortcuts()) {
                    QVERIFY2(!keys.toString().isEmpty() && !shortcuts.contains(keys), qPrintable(action->text()));
                    shortcuts << keys;
                }
            }
        }
    }

    void theArrowKeysStepThroughTheBalancePlot() {
        Driver ui(defended());
        ui.showTab("Balance");
        QTRY_COMPARE(ui.find("leaksByValue")->cursor().shape(), Qt::PointingHandCursor);
        ui.find("leaksByValue")->setFocus();
        const double range = ui.level().towerTypes[0].range;
        ui.key(Qt::Key_Right);
        QVERIFY(ui.level().towerTypes[0].range > range);
    }

    void theLivePanelIsWholeInASmallWindow() {
        Driver ui(defended());
        ui.window.resize(1280, 680);
        ui.click({300, 200});
        const QWidget *panel = ui.find("liveSpeed")->parentWidget();
        QCOMPARE(panel->height(), panel->sizeHint().height());
        QCOMPARE(ui.window.height(), 680);
    }

    void helpOpensEveryPageAndTheShortcuts() {
        Driver ui;
        ui.key(Qt::Key_F1);
        auto *page = ui.window.findChild<QTextBrowser *>();
        auto *contents = page->window()->findChild<QListWidget *>();
        static const QRegularExpression link("\\][(]([^)#]+)");
        for (int row = 0; row < contents->count(); ++row) {
            QTest::mouseClick(contents->viewport(), Qt::LeftButton, {},
                              contents->visualItemRect(contents->item(row)).center());
            QVERIFY(page->toPlainText().startsWith(contents->item(row)->text()));
            QFile source(':' + page->source().path());
            QVERIFY(source.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch &found : link.globalMatch(QString(source.readAll())))
                QVERIFY2(QFile::exists(':' + page->source().resolved(found.captured(1)).path()),
                         qPrintable(found.captured(1)));
        }
        page->window()->close();
        ui.key(Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(ui.find<QTreeWidget>("shortcuts")->findItems("Add Wave", Qt::MatchRecursive)[0]->text(1), "Shift+W");
    }

    void chineseIsChosenInTheMenu() {
        const QTemporaryDir home;
        Driver::sharedHome = home.path();
        Driver().choose("language zh_CN");
        applyLanguage();
        {
            Driver ui(defended());
            ui.click({300, 200});
            for (const QAction *action : ui.window.commands().findChildren<QAction *>())
                QVERIFY2(isChinese(action->text()) || action->objectName().contains(' '), qPrintable(action->text()));
            for (const QString name : {"hint", "liveDirection", "liveAction", "forecast", "help"})
                QVERIFY2(isChinese(ui.text(name)), qPrintable(name));
            QCOMPARE(ui.find("range")->accessibleName(), "射程");
            const QAbstractItemModel *problems = ui.find<QAbstractItemView>("problems")->model();
            QTRY_VERIFY(isChinese(problems->index(0, 0).data().toString()));
            ui.key(Qt::Key_W, Qt::ShiftModifier);
            QVERIFY(ui.level().spawns.back().unit == "grunt");
            ui.choose("language en");
        }
        applyLanguage();
        QCOMPARE(Driver().window.commands()["new"]->text(), "&New");
        Driver::sharedHome.clear();
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
