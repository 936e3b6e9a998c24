#pragma once

#include <QLineEdit>

#include <optional>

namespace waymark {

/// Reads a number as people type it: with a point or a comma for decimals, and perhaps its unit after it.
[[nodiscard]] std::optional<double> parseTyped(QString text, const QString &unit = {});

/// A number with its unit. It reports only what the user has typed, so showing a value never rounds it.
class NumberBox : public QLineEdit {
    Q_OBJECT
public:
    /// `unset` is what an empty box means; without it, the box must hold a number.
    explicit NumberBox(QString unit, QString unset = {});

    void showValue(std::optional<double> value);
    /// For several objects whose values differ.
    void showMixed();
    [[nodiscard]] std::optional<double> typed() const { return parseTyped(text(), unit_); }
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void edited(std::optional<double> value);
    void refused(const QString &why);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void display(const QString &text, const QString &placeholder);
    void submit();

    QString unit_;
    QString unset_;
    std::optional<double> value_;
    QString shown_;
};

} // namespace waymark
