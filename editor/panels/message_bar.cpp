#include "editor/panels/message_bar.h"

#include "core/level/error.h"
#include "editor/panels/widgets.h"

#include "editor/formats/qt_values.h"
#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>
#include <QTextDocument>
#include <QToolButton>

namespace waymark {

MessageBar::MessageBar() : label_(new PlainLabel({}, "", "messageText")), offer_(new QPushButton) {
    offer_->setObjectName("messageOffer");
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
    row->addWidget(offer_);
    row->addWidget(close, 0, Qt::AlignTop);
    timeout_.setSingleShot(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(offer_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(accept_, nullptr)();
    });
    connect(&timeout_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void MessageBar::showError(const QString &text) {
    display(text, "error");
}

void MessageBar::showNotice(const QString &heading, const std::vector<std::string> &notes) {
    QStringList lines{heading};
    for (const std::string &note : notes)
        lines << "• " + translated(note);
    display(lines.join('\n'), "notice");
    if (notes.empty())
        timeout_.start(std::chrono::seconds(3));
}

void MessageBar::showOffer(const QString &text, const QString &button, std::function<void()> accept) {
    display(text, "notice");
    accept_ = std::move(accept);
    offer_->setText(button);
    offer_->show();
}

void MessageBar::display(const QString &text, const char *role) {
    constexpr qsizetype mostLines = 4;
    const qsizetype lines = text.count('\n') + 1;
    timeout_.stop();
    offer_->hide();
    text_ = text;
    setToolTip(lines > mostLines ? Qt::convertFromPlainText(text) : QString());
    setProperty("role", role);
    style()->polish(this);
    label_->setText(lines > mostLines ? text.section('\n', 0, mostLines - 2) + '\n' +
                                            tr("Point here for %1 more.").arg(lines - mostLines + 1)
                                      : text);
    show();
}

void MessageBar::showBriefly(const QString &text) {
    showError(text);
    timeout_.start(std::chrono::seconds(6));
}

void MessageBar::withdraw(const QString &text) {
    if (text_ == text)
        hide();
}

bool MessageBar::attempt(const std::function<void()> &work) {
    try {
        work();
        return true;
    } catch (const Error &fault) {
        showError(QString::fromUtf8(fault.what()));
    } catch (const std::bad_alloc &) {
        showError(tr("There is not enough memory for that."));
    }
    return false;
}

} // namespace waymark
