#include "tests/support/driver.h"

#include "editor/panels/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>

namespace waymark::test {
namespace {

void focus(QWidget &window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not become active");
}

} // namespace

bool Driver::prepare() const {
    QCoreApplication::setOrganizationName("WaymarkTests");
    const QString home = sharedHome.isEmpty() ? folder.path() : sharedHome;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home);
    qputenv("XDG_DATA_HOME", home.toUtf8());
    if (qApp->styleSheet().isEmpty())
        applyTheme(Theme::Dark);
    return true;
}

Driver::Driver(const Level &level) {
    window.resize(1280, 720);
    window.document().replace(level);
    window.show();
    focus(window);
    key(Qt::Key_1, Qt::ControlModifier);
    mouse(QTest::MouseMove, &window, {1, 719}); // Qt drops a move to where the last test left the pointer

    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        QWidget *dialog = QApplication::activeModalWidget();
        if (dialog == nullptr || answers_.empty())
            return;
        const auto respond = answers_.front();
        answers_.erase(answers_.begin());
        // Not from this timer, which could not fire for a second dialog while it waited on the first.
        QTimer::singleShot(0, dialog, [dialog, respond, this] {
            dialogWatch_.stop();
            focus(*dialog);
            dialogWatch_.start();
            respond(dialog);
        });
    });
    dialogWatch_.start(20);
}

Preview &Driver::preview() {
    Preview &preview = window.editor().preview;
    const auto idle = [&] { return preview.current() != nullptr && !window.editor().assets.loading(); };
    if (!idle() && !QTest::qWaitFor(idle, 60'000))
        qFatal("the run never ended");
    return preview;
}

void Driver::settle() {
    if (waitsForRuns)
        std::ignore = preview();
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    focus(window);
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Driver::mouse(QTest::MouseAction action, QWidget *widget, QPointF at, Qt::KeyboardModifiers modifiers,
                   Qt::MouseButton button) {
    QCoreApplication::processEvents(); // layouts settle first
    QTest::mouseEvent(action, window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                      widget->mapTo(&window, at.toPoint()));
    settle();
}

void Driver::hover(Vec2 place, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MouseMove, &window.canvas(), window.canvas().screenAt(place), modifiers);
}

void Driver::press(Vec2 place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(place, modifiers);
    mouse(QTest::MousePress, &window.canvas(), window.canvas().screenAt(place), modifiers, button);
}

void Driver::release(Vec2 place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    mouse(QTest::MouseRelease, &window.canvas(), window.canvas().screenAt(place), modifiers, button);
}

void Driver::click(Vec2 place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(place, modifiers, button);
    release(place, modifiers, button);
}

void Driver::doubleClick(Vec2 place) {
    hover(place);
    mouse(QTest::MouseDClick, &window.canvas(), window.canvas().screenAt(place));
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    drag(&window.canvas(), window.canvas().screenAt(from), window.canvas().screenAt(to), modifiers, button);
}

void Driver::drag(QWidget *widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    mouse(QTest::MouseMove, widget, from, modifiers);
    mouse(QTest::MousePress, widget, from, modifiers, button);
    for (const double share : {0.3, 0.6, 1.0})
        mouse(QTest::MouseMove, widget, from + (to - from) * share, modifiers);
    mouse(QTest::MouseRelease, widget, to, modifiers, button);
}

void Driver::wheel(QWidget *widget, QPointF at, int notches) {
    QWheelEvent event(widget->mapTo(&window, at), widget->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window.windowHandle(), &event);
}

void Driver::dropFile(const QString &path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = window.rect().center();
    QDragEnterEvent entering(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &entering);
    QCoreApplication::sendEvent(window.windowHandle(), &dropping);
    QCoreApplication::processEvents();
    settle();
}

void Driver::type(const QString &name, const QString &text) {
    focus(window);
    find(name)->setFocus();
    enter(text);
    settle();
}

void Driver::choose(const QString &action) {
    focus(window);
    QAction *wanted = window.commands()[action];
    for (QObject *owner : wanted->associatedObjects()) {
        if (auto *menu = qobject_cast<QMenu *>(owner)) {
            menu->popup(window.mapToGlobal(QPoint(0, 0)));
            QTest::mouseMove(menu->windowHandle(), menu->actionGeometry(wanted).center());
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(wanted).center());
            menu->close();
            return settle();
        }
    }
    qFatal("%s is in no menu", qPrintable(action));
}

void Driver::showTab(const QString &title) {
    auto *tabs = window.findChild<QTabBar *>();
    for (int tab = 0; tab < tabs->count(); ++tab)
        if (tabs->tabText(tab).startsWith(title))
            mouse(QTest::MouseClick, tabs, tabs->tabRect(tab).center());
    QCoreApplication::processEvents();
}

void Driver::answerFile(const QString &path) {
    answer([path](QWidget *dialog) {
        auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path); // typing would open the completer
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Driver::answerButton(int standardButton) {
    answer([standardButton](QWidget *dialog) {
        const auto *box = dialog->findChild<QDialogButtonBox *>();
        for (QAbstractButton *button : box->buttons())
            if (static_cast<int>(box->standardButton(button)) == standardButton)
                QTest::mouseClick(button, Qt::LeftButton);
    });
}

void Driver::answerAmount(const QString &amount) {
    answer([amount](QWidget *) { enter(amount); });
}

void enter(const QString &text) {
    QWidget *box = QApplication::focusWidget();
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(box, Qt::Key_Delete);
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
    QCoreApplication::processEvents();
}

} // namespace waymark::test
