#pragma once

#include "editor/app/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace waymark::test {

/// A real window at 1280 x 720, paused and at 100%, that is worked only through mouse and key events.
/// Places are in level pixels.
class Driver {
public:
    explicit Driver(const Level &level = {.size = {700, 420}});

    [[nodiscard]] const Level &level() { return window.document().level(); }
    [[nodiscard]] const Selection &selection() { return window.document().selection(); }
    [[nodiscard]] const Waypoint &point(std::size_t index, std::size_t route = 0) {
        return level().routes[route].points[index];
    }
    [[nodiscard]] int undoSteps() { return window.document().history().index(); }
    [[nodiscard]] Playback &playback() { return window.editor().preview.playback(); }
    /// Once any run or reading of pictures in the background has ended.
    [[nodiscard]] Preview &preview();
    [[nodiscard]] const Overlay &overlay() const { return window.canvas().tool().overlay(); }

    template <class T = QWidget>
    [[nodiscard]] T *find(const QString &name) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QList<T *> found = window.findChildren<T *>(name);
        if (found.empty())
            qFatal("no widget is named %s", qPrintable(name));
        const auto shown = std::ranges::find_if(found, &T::isVisible);
        return shown != found.end() ? *shown : found.front();
    }
    /// The text of a label or a box.
    [[nodiscard]] QString text(const QString &name) { return find(name)->property("text").toString(); }
    /// What the message bar says, if it is on show.
    [[nodiscard]] QString message() { return find("message")->isVisible() ? text("messageText") : QString(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hover(Vec2 place, Qt::KeyboardModifiers modifiers = {});
    void press(Vec2 place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 place);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// The same on any widget, in its own pixels.
    void mouse(QTest::MouseAction action, QWidget *widget, QPointF at, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void drag(QWidget *widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void wheel(QWidget *widget, QPointF at, int notches);
    void dropFile(const QString &path);
    /// Replaces the text of a box and presses Enter.
    void type(const QString &name, const QString &text);
    /// Clicks the item of a menu that has this action.
    void choose(const QString &action);
    void showTab(const QString &title);

    /// Each queues an answer for the next modal dialog, and so comes before whatever opens it.
    void answer(std::function<void(QWidget *)> respond) { answers_.push_back(std::move(respond)); }
    void answerFile(const QString &path);
    void answerButton(int standardButton);
    void answerAmount(const QString &amount);

    /// Where settings and drafts go, for windows that are to see each other's. Otherwise each has its own.
    static inline QString sharedHome;
    /// After each event, so that no test depends on how quickly a run is made.
    bool waitsForRuns = true;
    QTemporaryDir folder;
    bool prepared = prepare();
    MainWindow window;

private:
    [[nodiscard]] bool prepare() const;
    void settle();

    std::vector<std::function<void(QWidget *)>> answers_;
    QTimer dialogWatch_;
};

/// Types into whatever has the focus, replacing its text, and presses Enter.
void enter(const QString &text);

} // namespace waymark::test
