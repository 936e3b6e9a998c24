#pragma once

#include <QFrame>
#include <QTimer>

namespace waymark {

class PlainLabel;

/// Says what went wrong, over the foot of the canvas, without blocking anything.
class MessageBar : public QFrame {
    Q_OBJECT
public:
    MessageBar();

    /// It stays until it is dismissed.
    void showError(const QString &text);
    /// For work that was done, with what it could not keep. It goes by itself if that is nothing.
    void showNotice(const QString &heading, const std::vector<std::string> &notes);
    /// It goes by itself.
    void showBriefly(const QString &text);
    /// Hides it, if that is what it says.
    void withdraw(const QString &text);

private:
    void display(const QString &text, const char *role);

    PlainLabel *label_;
    QString text_;
    QTimer timeout_;
};

} // namespace waymark
