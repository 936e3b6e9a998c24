#include "editor/panels/amount_dialog.h"

#include "editor/panels/number_box.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace waymark {

void askAmount(QWidget *parent, Document &document, const AmountQuestion &question,
               std::function<void(Level &, Selection &, double)> edit) {
    QDialog dialog(parent);
    dialog.setWindowTitle(question.title);
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setRange(question.least, question.most);
    slider->setMinimumWidth(200);
    slider->setAccessibleName(question.label);
    auto *box = new NumberBox(question.unit);
    box->setAccessibleName(question.label);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *grid = new QGridLayout(&dialog);
    grid->addWidget(new QLabel(question.label), 0, 0);
    grid->addWidget(slider, 0, 1);
    grid->addWidget(box, 0, 2);
    grid->addWidget(buttons, 1, 0, 1, 3);

    Gesture gesture(document);
    gesture.begin(question.title);
    const auto choose = [&](std::optional<double> amount) {
        if (!amount || *amount < question.least)
            return;
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(std::min<double>(*amount, question.most)));
        box->showValue(amount);
        gesture.preview([&](Level &level, Selection &selection) { edit(level, selection, *amount); });
    };
    QObject::connect(slider, &QSlider::valueChanged, &dialog, [&](int amount) { choose(amount); });
    QObject::connect(box, &QLineEdit::textEdited, &dialog, [&] { choose(box->typed()); });
    QObject::connect(box, &NumberBox::edited, &dialog, choose);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    choose(question.start);
    box->setFocus();
    box->selectAll();
    dialog.move(parent->mapToGlobal(QPoint(parent->width() / 2 - 200, parent->height() - 220))); // clear of the canvas
    if (dialog.exec() == QDialog::Accepted)
        gesture.commit();
    else
        gesture.cancel();
    box->blockSignals(true);
}

} // namespace waymark
