#include "editor/panels/field_editor.h"

#include "core/level/text.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/choices.h"
#include "editor/panels/number_box.h"
#include "editor/panels/widgets.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>

#include <utility>

namespace waymark {
namespace {

template <class T>
std::optional<T> held(const std::optional<Value> &value) {
    return value && std::holds_alternative<T>(*value) ? std::optional(std::get<T>(*value)) : std::nullopt;
}

void showIn(NumberBox &box, bool mixed, std::optional<double> number) {
    if (mixed)
        box.showMixed();
    else
        box.showValue(number);
}

} // namespace

FieldEditor::FieldEditor(const FieldInfo &field, bool optional) : field_(field) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    setToolTip(translated(field.help));
    setAccessibleDescription(translated(field.help));
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Whole:
        makeNumber(optional);
        break;
    case FieldKind::Pair:
        makePair();
        break;
    case FieldKind::Flag:
        makeFlag();
        break;
    case FieldKind::Text:
    case FieldKind::Numbers:
        makeText();
        break;
    default:
        makeChoice();
    }
}

void FieldEditor::add(QWidget *control, const QString &suffix) {
    control->setObjectName(toQt(field_.key) + suffix);
    control->setAccessibleName((translated(field_.label) + ' ' + suffix).trimmed());
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout()->addWidget(control);
    if (auto *box = qobject_cast<NumberBox *>(control))
        connect(box, &NumberBox::refused, this, &FieldEditor::refused);
}

void FieldEditor::makeNumber(bool optional) {
    auto *box = new NumberBox(translated(field_.unit), optional ? translated(field_.unset) : QString());
    add(box);
    connect(box, &NumberBox::edited, this,
            [this](std::optional<double> number) { Q_EMIT edited(number ? Value(*number) : Value()); });
    show_ = [box](const std::optional<Value> &value, const Level &) { showIn(*box, !value, held<double>(value)); };
}

void FieldEditor::makePair() {
    const auto pair = std::make_shared<Vec2>();
    std::array<NumberBox *, 2> boxes{};
    for (const auto part : {&Vec2::x, &Vec2::y}) {
        NumberBox *box = boxes[part == &Vec2::x ? 0 : 1] = new NumberBox(translated(field_.unit));
        add(box, part == &Vec2::x ? "x" : "y");
        connect(box, &NumberBox::edited, this, [this, pair, part](std::optional<double> number) {
            Vec2 changed = *pair;
            changed.*part = number.value_or(0);
            Q_EMIT edited(changed);
        });
    }
    show_ = [boxes, pair](const std::optional<Value> &value, const Level &) {
        *pair = held<Vec2>(value).value_or(Vec2{});
        showIn(*boxes[0], !value, pair->x);
        showIn(*boxes[1], !value, pair->y);
    };
}

void FieldEditor::makeFlag() {
    auto *box = new QCheckBox;
    box->setMinimumHeight(20);
    add(box);
    connect(box, &QCheckBox::clicked, this, [this](bool checked) { Q_EMIT edited(checked); });
    show_ = [box](const std::optional<Value> &value, const Level &) {
        box->setCheckState(value ? (std::get<bool>(*value) ? Qt::Checked : Qt::Unchecked) : Qt::PartiallyChecked);
        box->setTristate(!value);
    };
}

void FieldEditor::makeText() {
    auto *box = new QLineEdit;
    add(box);
    connect(box, &QLineEdit::editingFinished, this, [this, box] {
        if (!box->isModified())
            return;
        box->setModified(false);
        submitText(box->text().trimmed());
    });
    show_ = [this, box](const std::optional<Value> &value, const Level &) {
        QStringList numbers;
        for (const double number : held<std::vector<double>>(value).value_or(std::vector<double>()))
            numbers << toQt(exactText(number));
        box->setPlaceholderText(value ? translated(field_.unset) : tr("Mixed"));
        if (const QString text = toQt(held<std::string>(value).value_or("")) + numbers.join(' ');
            !box->isModified() && text != box->text()) {
            box->setText(text);
            box->setCursorPosition(0);
        }
    };
}

void FieldEditor::submitText(const QString &text) {
    if (field_.kind == FieldKind::Text) {
        Q_EMIT edited(text.toStdString());
        return;
    }
    std::vector<double> numbers;
    for (const QString &word : QString(text).replace(", ", " ").split(' ', Qt::SkipEmptyParts)) {
        const auto number = parseTyped(word, translated(field_.unit));
        if (!number) {
            Q_EMIT refused(tr("%1: “%2” is not a number").arg(translated(field_.label), word));
            return;
        }
        numbers.push_back(*number);
    }
    Q_EMIT edited(numbers);
}

void FieldEditor::makeChoice() {
    auto *box = new QComboBox;
    box->setPlaceholderText(tr("Mixed"));
    box->setMaxVisibleItems(16);
    add(box);
    const auto choices = std::make_shared<std::vector<Choice>>();
    connect(box, &QComboBox::activated, this, [this, choices](int index) {
        if (std::cmp_less(index, choices->size()))
            Q_EMIT edited(Value((*choices)[index].value));
        else if (field_.kind == FieldKind::File)
            Q_EMIT browseRequested();
        else if (const QColor color = QColorDialog::getColor(Qt::white, this); color.isValid())
            Q_EMIT edited(color.name().toStdString());
    });
    show_ = [this, box, choices](const std::optional<Value> &value, const Level &level) {
        std::vector<Choice> fresh = choicesFor(field_, level);
        if (const auto own = held<std::string>(value);
            own && std::ranges::find(fresh, Value(*own), &Choice::value) == fresh.end())
            fresh.push_back({toQt(*own).section('/', -1), *own,
                             field_.kind == FieldKind::Color ? iconOf(QColor::fromString(toQt(*own))) : QIcon()});
        if (!std::ranges::equal(fresh, *choices, {}, &Choice::value, &Choice::value)) {
            *choices = std::move(fresh);
            box->clear();
            for (const Choice &choice : *choices)
                box->addItem(choice.icon, choice.text);
            if (field_.kind == FieldKind::File || field_.kind == FieldKind::Color)
                box->addItem(field_.key == "sprite" ? tr("Sprite sheet…") : tr("Choose…"));
        }
        box->setCurrentIndex(
            value ? static_cast<int>(std::ranges::find(*choices, *value, &Choice::value) - choices->begin()) : -1);
    };
}

} // namespace waymark
