#include "editor/panels/sprite_dialog.h"

#include "editor/document/readouts.h"
#include "editor/formats/level_file.h"
#include "editor/panels/field_editor.h"
#include "editor/panels/widgets.h"
#include "editor/render/actor_painter.h"
#include "editor/render/picture.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QKeyEvent>
#include <QPushButton>

namespace waymark {
namespace {

/// The eight facings round a square, each playing the chosen action.
class FacingsView : public QWidget {
public:
    FacingsView(const UnitType &type, Assets &assets, const QComboBox &action)
        : type_(type), assets_(assets), action_(action) {
        setObjectName("facings");
        setFixedSize(3 * cell, 3 * cell);
        clock_.start();
        startTimer(33);
    }

protected:
    void timerEvent(QTimerEvent * /*event*/) override { update(); }

    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double time = static_cast<double>(clock_.elapsed()) / 1000;
        const auto action = static_cast<Action>(action_.currentIndex());
        const double zoom = 0.38 * cell / extentOf(type_, assets_);
        for (int code = 0; code < directionCount; ++code) {
            const auto direction = static_cast<Direction>(code);
            const SavedPainter saved(painter);
            painter.translate(cell * (1.5 + std::round(headingOf(direction).x)),
                              cell * (1.5 + std::round(headingOf(direction).y)));
            const QRectF card(3 - cell / 2.0, 3 - cell / 2.0, cell - 6, cell - 6);
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().mid());
            painter.drawRoundedRect(card, 8, 8);
            painter.setPen(palette().text().color());
            painter.drawText(card.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, directionText(direction));
            painter.translate(0, -8);
            painter.scale(zoom, zoom);
            paintUnit(painter, type_,
                      {.direction = direction, .action = action, .walked = time * (action == Action::Run ? 160 : 80)},
                      time, assets_);
        }
    }

private:
    static constexpr int cell = 116;

    const UnitType &type_;
    Assets &assets_;
    const QComboBox &action_;
    QElapsedTimer clock_;
};

enum Preset : std::uint8_t { RpgMakerOne, RpgMakerEight, Lpc, FourRows, EightRows, OneRow };

Sheet sheetFor(Preset preset, QSize picture) {
    const Vec2 size{static_cast<double>(std::max(1, picture.width())),
                    static_cast<double>(std::max(1, picture.height()))};
    const auto squares = [&](int rows) {
        return Vec2{std::min(size.x, std::floor(size.y / rows)), std::floor(size.y / rows)};
    };
    switch (preset) {
    case RpgMakerOne:
    case RpgMakerEight: {
        const Vec2 block = preset == RpgMakerOne ? size : Vec2{size.x / 4, size.y / 2};
        return {.frame = {std::floor(block.x / 3), std::floor(block.y / 4)},
                .rows = "S W E N",
                .stand = "1",
                .walk = "0 1 2 1"};
    }
    case Lpc: // a sheet of the walk alone has just its four rows
        return {.frame = {64, 64},
                .origin = {0, size.y >= 12 * 64 ? 8.0 : 0.0},
                .rows = "N W S E",
                .stand = "0",
                .walk = "1-8"};
    case FourRows:
        return {.frame = squares(4), .rows = "S W E N"};
    case EightRows:
        return {.frame = squares(8), .rows = "N NE E SE S SW W NW"};
    default:
        return {.frame = squares(1)};
    }
}

Preset guessPreset(const QString &path, QSize size) {
    if (QFileInfo(path).fileName().left(2).contains('$') || size.width() * 4 == size.height() * 3)
        return RpgMakerOne;
    if (size.width() == 13 * 64 || size == QSize(9 * 64, 4 * 64))
        return Lpc;
    if (size.width() * 2 == size.height() * 3 && size.width() % 12 == 0 && size.height() >= 256)
        return RpgMakerEight;
    return size.width() >= 3 * size.height() || size.height() <= 32 ? OneRow : FourRows;
}

} // namespace

SpriteDialog::SpriteDialog(UnitType type, QWidget *parent)
    : QDialog(parent), type_(std::move(type)), form_(new QFormLayout), file_(new QPushButton), presets_(new QComboBox),
      note_(new PlainLabel({}, "caption", "note")) {
    setWindowTitle(tr("Sprite sheet for %1").arg(toQt(type_.name)));
    file_->setObjectName("file");
    file_->setAutoDefault(false);
    presets_->setObjectName("presets");
    presets_->setPlaceholderText(tr("Custom"));
    presets_->addItems({tr("RPG Maker, one character"), tr("RPG Maker, 4 × 2 characters"), tr("LPC"),
                        tr("4 directions"), tr("8 directions"), tr("One row")});
    note_->setWordWrap(true);
    note_->setMinimumSize(300, 56);
    form_->setSpacing(6);
    form_->addRow(tr("File"), file_);
    form_->addRow(tr("Layout"), presets_);
    for (const Field<Sheet> &field : fieldsOf<Sheet>()) {
        FieldEditor *editor = editors_.emplace_back(new FieldEditor(field, false));
        form_->addRow(translated(field.label), editor);
        connect(editor, &FieldEditor::refused, note_, &QLabel::setText);
        connect(editor, &FieldEditor::edited, this, [this, &field](const Value &value) {
            if (const auto refusal = refusalOf(field, value))
                return note_->setText(*refusal);
            field.set(type_.sheet, value);
            refresh();
        });
    }
    form_->addRow(note_);

    auto *action = new QComboBox;
    action->setAccessibleName(tr("Action to show"));
    action->addItems({tr("Stand"), tr("Walk"), tr("Run")});
    action->setCurrentIndex(static_cast<int>(Action::Walk));
    auto *facings = new FacingsView(type_, assets_.assets(), *action);
    (new QGridLayout(facings))->addWidget(action, 0, 0, Qt::AlignCenter);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addLayout(form_, 0, 0);
    grid->addWidget(facings, 0, 1, Qt::AlignTop);
    grid->addWidget(buttons, 1, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(presets_, &QComboBox::activated, this, &SpriteDialog::applyPreset);
    connect(file_, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Choose a Sprite Sheet"), linksToFile(type_.sprite) ? toQt(type_.sprite) : QString(),
            tr("Pictures and Aseprite JSON (%1 *.json)").arg(picturePatterns()));
        if (!path.isEmpty())
            useFile(path);
    });
    refresh();
}

void SpriteDialog::keyPressEvent(QKeyEvent *event) {
    // Enter in a box applies it to the preview, and must not close the dialog too.
    if (event->key() == Qt::Key_Escape || focusWidget() == nullptr || !focusWidget()->inherits("QLineEdit"))
        QDialog::keyPressEvent(event);
}

void SpriteDialog::useFile(const QString &path) {
    type_.sprite = QFileInfo(path).absoluteFilePath().toStdString();
    applyPreset(guessPreset(path, QImageReader(path).size()));
}

void SpriteDialog::applyPreset(int preset) {
    const QString path = toQt(type_.sprite);
    presets_->setCurrentIndex(preset);
    type_.sheet = isAseprite(path) ? Sheet{} : sheetFor(static_cast<Preset>(preset), QImageReader(path).size());
    refresh();
}

void SpriteDialog::refresh() {
    assets_.setLevel({.unitTypes = {type_}});
    const QString path = toQt(type_.sprite);
    const bool chosen = linksToFile(type_.sprite);
    const bool grid = chosen && !isAseprite(path);
    file_->setText(chosen ? QFileInfo(path).fileName().replace('&', "&&") : tr("Choose a picture or Aseprite JSON…"));
    presets_->setEnabled(grid);
    const auto fields = fieldsOf<Sheet>();
    for (std::size_t i = 0; i < fields.size(); ++i) {
        editors_[i]->showValue(fields[i].get(type_.sheet), {});
        editors_[i]->setEnabled(fields[i].kind == FieldKind::Pair || fields[i].key == "rows" ? grid : chosen);
    }

    const SpriteSheet *sheet = assets_.assets().sheetOf(type_);
    ok_->setEnabled(sheet != nullptr);
    if (const std::vector<std::string> faults = assets_.assets().faults(); !faults.empty())
        note_->setText(toQt(faults.front()));
    else if (sheet == nullptr)
        note_->setText(
            tr("Use a plain grid with a row for each direction, or the JSON that Aseprite exports with its sheet."));
    else if (grid)
        note_->setText(tr("The picture is %1 × %2. Rows may be in any order; a missing side is mirrored.")
                           .arg(sheet->pictureSize().width())
                           .arg(sheet->pictureSize().height()));
    else
        note_->setText(tr("Tags: %1").arg(sheet->tags().join(", ")));
}

} // namespace waymark
