#include "editor/panels/message_bar.h"

#include "editor/panels/widgets.h"

#include <QHBoxLayout>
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
    timeout_.stop();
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
