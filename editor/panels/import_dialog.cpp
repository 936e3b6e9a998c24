#include "editor/panels/import_dialog.h"

#include "core/level/error.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"
#include "editor/panels/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>

namespace waymark {

std::optional<Import> askImport(QWidget *parent, const QString &path) {
    Import found = importFile(path);
    if (found.sources.empty() && found.levels.size() < 2)
        return found;

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("What to Take from %1").arg(QFileInfo(path).fileName()));
    auto *grid = new QGridLayout(&dialog);
    grid->setSpacing(8);
    auto *levels = new QComboBox;
    levels->setAccessibleName(QObject::tr("Level"));
    for (const std::string &name : found.levels)
        levels->addItem(toQt(name));
    levels->setCurrentText(toQt(found.level.name));
    grid->addWidget(levels, 0, 0, 1, 3);
    levels->setVisible(found.levels.size() > 1);

    const std::array titles{QObject::tr("ROUTES FROM"), QObject::tr("WALLS FROM"), QObject::tr("TOWERS FROM")};
    std::array<QListWidget *, 3> lists{};
    for (int role = 0; role < 3; ++role) {
        QListWidget *list = lists[role] = new QListWidget;
        list->setAccessibleName(titles[role]);
        list->setFixedSize(190, 170);
        grid->addWidget(new PlainLabel(titles[role], "heading"), 1, role);
        grid->addWidget(list, 2, role);
    }
    auto *summary = new PlainLabel({}, "label");
    summary->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    grid->addWidget(summary, 3, 0, 1, 2);
    grid->addWidget(buttons, 3, 2);

    const auto reread = [&](const ImportOptions &options) {
        try {
            found = importFile(path, options);
            std::size_t walls = 0;
            for (const std::string &row : found.level.grid.blocked)
                walls += std::ranges::count(row, '#');
            summary->setText(QObject::tr("Routes: %1 · Wall cells: %2 · Towers: %3")
                                 .arg(found.level.routes.size())
                                 .arg(walls)
                                 .arg(found.level.towers.size()));
        } catch (const Error &fault) {
            summary->setText(toQt(fault.what()));
        }
    };
    const auto fill = [&] {
        reread({.level = levels->currentText().toStdString()});
        std::ranges::for_each(lists, &QListWidget::clear);
        for (const auto &[source, taken] : found.sources) {
            auto *item = new QListWidgetItem(toQt(source.name));
            item->setCheckState(taken ? Qt::Checked : Qt::Unchecked);
            lists[static_cast<std::size_t>(source.role)]->addItem(item);
        }
    };
    fill();
    for (int role = 0; role < 3; ++role) {
        QObject::connect(lists[role], &QListWidget::itemChanged, &dialog, [&, role](const QListWidgetItem *item) {
            ImportOptions options = found.options;
            options.chosen[{static_cast<Source::Role>(role), item->text().toStdString()}] =
                item->checkState() == Qt::Checked;
            reread(options);
        });
    }
    QObject::connect(levels, &QComboBox::activated, &dialog, fill);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(found) : std::nullopt;
}

} // namespace waymark
