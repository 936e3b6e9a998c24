#include "editor/panels/message_bar.h"

#include "editor/panels/widgets.h"

#include <QHBoxLayout>
#include <QStyle>
#include <QTextDocument>
#include <QToolButton>

namespace waymark {

MessageBar::MessageBar() : label_(new PlainLabel({}, "", "messageText")) {
    setObjectName("message");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *close = new QToolButton;
    close->setText("✕");
    close->setAccessibleName(tr("Dismiss"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 6, 6);
    row->addWidget(label_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    timeout_.setSingleShot(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&timeout_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void MessageBar::showError(const QString &text) {
    display(text, "error");
}

void MessageBar::showNotice(const QString &heading, const std::vector<std::string> &notes) {
    constexpr std::size_t mostShown = 6;
    QStringList lines{heading};
    for (const std::string &note : notes)
        lines << "• " + QString::fromStdString(note);
    display(lines.mid(0, mostShown + 1).join('\n') +
                (notes.size() > mostShown ? '\n' + tr("Point here for all %1.").arg(notes.size()) : QString()),
            "notice");
    setToolTip(notes.size() > mostShown ? Qt::convertFromPlainText(lines.join('\n')) : QString());
    if (notes.empty())
        timeout_.start(std::chrono::seconds(3));
}

void MessageBar::display(const QString &text, const char *role) {
    timeout_.stop();
    setToolTip({});
    setProperty("role", role);
    style()->polish(this);
    label_->setText(text);
    show();
}

void MessageBar::showBriefly(const QString &text) {
    showError(text);
    timeout_.start(std::chrono::seconds(6));
}

void MessageBar::withdraw(const QString &text) {
    if (label_->text() == text)
        hide();
}

} // namespace waymark
