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
    /// It goes by itself.
    void showBriefly(const QString &text);
    /// Hides it, if that is what it says.
    void withdraw(const QString &text);

private:
    PlainLabel *label_;
    QTimer timeout_;
};

} // namespace waymark
