#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>

class QPushButton;

namespace waymark {

class PlainLabel;

/// Says what went wrong, over the foot of the canvas, without blocking anything.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    MessageBar();

    [[nodiscard]] const QString &text() const { return text_; }
    /// It stays until it is dismissed.
    void showError(const QString &text);
    /// For work that was done, with what it could not keep. It goes by itself if that is nothing.
    void showNotice(const QString &heading, const std::vector<std::string> &notes);
    /// With a button that does something about it. Dismissing it declines.
    void showOffer(const QString &text, const QString &button, std::function<void()> accept);
    /// It goes by itself.
    void showBriefly(const QString &text);
    /// Hides it, if that is what it says.
    void withdraw(const QString &text);
    /// False if `work` threw an Error, which is then on show.
    bool attempt(const std::function<void()> &work);

private:
    void display(const QString &text, const char *role);

    PlainLabel *label_;
    QPushButton *offer_;
    std::function<void()> accept_;
    QString text_;
    QTimer timeout_;
};

} // namespace waymark
