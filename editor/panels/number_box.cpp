#include "editor/panels/number_box.h"

#include "core/level/text.h"
#include "editor/formats/qt_values.h"

#include <QKeyEvent>
#include <QLocale>
#include <QRegularExpression>

namespace waymark {

std::optional<double> parseTyped(QString text, const QString &unit) {
    text = text.trimmed();
    if (!unit.isEmpty() && text.endsWith(unit, Qt::CaseInsensitive))
        text.chop(unit.size());
    // "1,500" is fifteen hundred to those who group digits with commas, and the panels show it so.
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\s*$)");
    if (QLocale().groupSeparator() == "," && grouped.match(text).hasMatch())
        text.remove(',');
    return parseNumber(text.replace(',', '.').toStdString());
}

NumberBox::NumberBox(QString unit, QString unset) : unit_(std::move(unit)), unset_(std::move(unset)) {
    connect(this, &QLineEdit::editingFinished, this, &NumberBox::submit);
}

void NumberBox::showValue(std::optional<double> value) {
    value_ = value;
    const QString digits = toQt(roundedText(value.value_or(0), 4)).replace('.', QLocale().decimalPoint());
    display(value ? (digits + ' ' + unit_).trimmed() : QString(), unset_);
}

void NumberBox::showMixed() {
    value_.reset();
    display({}, tr("Mixed"));
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance("0000 px/s²") + 16, QLineEdit::sizeHint().height()};
}

void NumberBox::display(const QString &text, const QString &placeholder) {
    shown_ = text;
    setPlaceholderText(placeholder);
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

void NumberBox::submit() {
    if (!isModified())
        return;
    const QString entered = text().trimmed();
    const std::optional<double> value = typed();
    setText(shown_); // until the edit, if it is taken, brings the new value
    if (value || (!unset_.isEmpty() && (entered.isEmpty() || entered.compare(unset_, Qt::CaseInsensitive) == 0)))
        Q_EMIT edited(value);
    else if (!entered.isEmpty())
        Q_EMIT refused(tr("%1: “%2” is not a number").arg(accessibleName(), entered));
}

void NumberBox::focusInEvent(QFocusEvent *event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) // after the click has placed the cursor
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
}

void NumberBox::keyPressEvent(QKeyEvent *event) {
    if (const int key = event->key(); key == Qt::Key_Up || key == Qt::Key_Down) {
        submit();
        const double step =
            (unit_ == "s" || unit_ == "×" ? 0.1 : 1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        if (value_)
            Q_EMIT edited(parseNumber(roundedText(*value_ + (key == Qt::Key_Up ? step : -step), 6)));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace waymark
