#include "editor/panels/export_dialog.h"

#include "core/level/limits.h"
#include "editor/panels/number_box.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace waymark {

std::optional<PictureJob> askPictureJob(QWidget *parent, const Level &level, const Playback &playback,
                                        const QString &suggestedStem) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Export Picture"));
    auto *format = new QComboBox;
    format->addItem(QObject::tr("PNG picture"), "png");
    format->addItem(QObject::tr("SVG drawing"), "svg");
    format->addItem(QObject::tr("Looping GIF"), "gif");
    auto *width = new NumberBox("px");
    auto *from = new NumberBox("s");
    auto *until = new NumberBox("s");
    until->setObjectName("until");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Export…"));
    auto *form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("Format"), format);
    form->addRow(QObject::tr("Width"), width);
    form->addRow(QObject::tr("Time"), from);
    form->addRow(QObject::tr("Until"), until);
    form->addRow(buttons);
    dialog.setMinimumWidth(300);

    const auto showDefaults = [&] {
        const auto chosen = static_cast<PictureFormat>(format->currentIndex());
        const Interval span = playback.loop().value_or(Interval{0, playback.duration()});
        width->showValue(naturalSize(level, chosen).width());
        from->showValue(std::round((chosen == PictureFormat::Gif ? span.begin : playback.time()) * 1000) / 1000);
        until->showValue(std::round(span.end * 1000) / 1000);
        until->setEnabled(chosen == PictureFormat::Gif);
    };
    showDefaults();
    QObject::connect(format, &QComboBox::currentIndexChanged, &dialog, showDefaults);
    for (NumberBox *box : {width, from, until})
        QObject::connect(
            box, &NumberBox::edited, box,
            [box, most = box == width ? largestPictureSide : limits::seconds](std::optional<double> typed) {
                box->showValue(std::clamp(typed.value_or(0), 0.0, most));
            });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    const QString suffix = format->currentData().toString();
    QFileDialog chooser(parent, dialog.windowTitle(), suggestedStem + '.' + suffix,
                        format->currentText() + " (*." + suffix + ')');
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(suffix);
    if (chooser.exec() != QDialog::Accepted)
        return std::nullopt;
    const double wide = std::max(1.0, width->typed().value_or(0));
    const double high = std::clamp<double>(wide * level.size.y / level.size.x, 1, largestPictureSide);
    return PictureJob{chooser.selectedFiles().front(), from->typed().value_or(0), until->typed(),
                      QSize(qRound(wide), qRound(high))};
}

} // namespace waymark
