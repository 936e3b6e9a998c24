#include "editor/panels/inspector.h"

#include "core/level/edits.h"
#include "core/level/presets.h"
#include "core/level/walls.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/field_editor.h"
#include "editor/panels/widgets.h"

#include <QApplication>
#include <QFormLayout>
#include <QPushButton>

#include "editor/document/readouts.h"
#include "editor/panels/subject.h"
#include <QScrollBar>
#include <utility>

namespace waymark {
namespace {

/// Tab goes from top to bottom, whichever section was made first.
void chainTabOrder(const QWidget &inspector) {
    QWidget *last = nullptr;
    for (QWidget *control : inspector.findChildren<QWidget *>())
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->window() == inspector.window())
            if (QWidget *before = std::exchange(last, control))
                QWidget::setTabOrder(before, control);
}

} // namespace

Inspector::Inspector(Document &document)
    : document_(document), scroll_(new QScrollArea), help_(new PlainLabel({}, "caption", "help")) {
    setObjectName("inspector");
    scroll_->setWidgetResizable(true);
    scroll_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); // it takes what the panels above leave

    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setFocusPolicy(Qt::NoFocus);
    help_->setWordWrap(true);
    help_->setFixedHeight(34);
    help_->setContentsMargins(12, 2, 8, 2);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(scroll_);
    column->addWidget(help_);

    auto *sheets = new QWidget;
    auto *stack = new QVBoxLayout(sheets);
    stack->setContentsMargins(12, 2, 12, 4);
    stack->setSpacing(3);
    for (Section &section : sections_)
        stack->addWidget(section.sheet = new QWidget);
    stack->addStretch();
    scroll_->setWidget(sheets);

    connect(&document, &Document::changed, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        if (focused != nullptr && isAncestorOf(focused))
            help_->setText(focused->parentWidget()->accessibleDescription());
    });
    refresh();
}

bool Inspector::eventFilter(QObject *watched, QEvent *event) {
    if (const auto *widget = qobject_cast<QWidget *>(watched); widget != nullptr && event->type() == QEvent::Enter)
        help_->setText(widget->accessibleDescription());
    return false;
}

void Inspector::refresh() {
    const Selection before = std::exchange(subject_, subjectOf(document_.level(), document_.selection()));
    showSection<Level>(0, tr("LEVEL"));
    showSection<Grid>(1, {});
    showSection<Waypoint>(2, tr("POINT"));
    showSection<Route>(3, tr("ROUTE"));
    showSection<Spawn>(4, tr("SPAWN"));
    showSection<UnitType>(5, tr("UNIT TYPE"));
    showSection<Tower>(6, tr("TOWER"));
    showSection<TowerType>(7, tr("TOWER TYPE"));
    if (before.empty() != subject_.empty() || help_->text().isEmpty())
        help_->setText(subject_.empty() ? tr("Select something to see its fields here.")
                                        : tr("Point at a field to see what it means."));
}

template <class T>
void Inspector::showSection(std::size_t position, const QString &title) {
    Section &section = sections_[position];
    const bool wanted = countOf<T>(document_.level(), subject_) > 0;
    if (wanted && section.form == nullptr) {
        fill<T>(section, title);
        chainTabOrder(*this);
    }
    if (wanted)
        for (const auto &refresher : section.refreshers)
            refresher();
    if (wanted == section.sheet->isHidden())
        scroll_->verticalScrollBar()->setValue(0);
    section.sheet->setVisible(wanted);
}

template <class T>
void Inspector::fill(Section &section, const QString &title) {
    QFormLayout *form = section.form = new QFormLayout(section.sheet);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    if (!title.isEmpty()) {
        auto *heading = new PlainLabel({}, "heading");
        heading->setContentsMargins(0, 7, 0, 2);
        form->addRow(heading);
        section.refreshers.emplace_back([this, heading, title] {
            const int count = countOf<T>(document_.level(), subject_);
            heading->setText(count > 1 ? tr("%1 · %2 selected").arg(title).arg(count) : title);
        });
    }
    if (std::is_same_v<T, TowerType>)
        addSharingRow(section);
    for (const Field<T> &field : fieldsOf<T>()) {
        if (!field.bookkeeping)
            addRow(section, field);
        if (field.key == "name")
            section.refreshers.emplace_back([this, form, row = form->rowCount() - 1] {
                form->setRowVisible(row, countOf<T>(document_.level(), subject_) == 1);
            });
    }
}

void Inspector::addSharingRow(Section &section) {
    auto *label = new PlainLabel({}, "label");
    auto *unique = new QPushButton(tr("Make Unique"));
    unique->setToolTip(tr("Gives this tower a type of its own, so that changing it leaves the others alone."));
    section.form->addRow(label, unique);
    section.refreshers.emplace_back([this, label, unique, form = section.form] {
        const SharedList<Tower> &towers = document_.level().towers;
        const auto sharing = subject_.towers.size() != 1
                                 ? 0
                                 : std::ranges::count(towers, towers[*subject_.towers.begin()].type, &Tower::type);
        label->setText(tr("Shared by %1").arg(sharing));
        form->setRowVisible(unique, sharing > 1);
    });
    connect(unique, &QPushButton::clicked, this, [this] {
        document_.edit(tr("Make Unique"),
                       [](Level &level, Selection &selection) { makeUnique(level, *selection.towers.begin()); });
    });
}

template <class T>
void Inspector::addRow(Section &section, const Field<T> &field) {

    auto *editor = new FieldEditor(field, field.get(T{}) == Value{});
    editor->installEventFilter(this);
    place(section, field, editor);
    section.refreshers.emplace_back([this, editor, &field] {
        std::optional<Value> shared;
        bool mixed = false;
        forEach<T>(document_.level(), subject_, [&](const T &object) {
            if (!shared)
                shared = field.get(object);
            else if (!mixed)
                mixed = *shared != field.get(object);
        });
        editor->showValue(mixed ? std::nullopt : shared, document_.level());
    });
    connect(editor, &FieldEditor::refused, &document_, &Document::refused);
    connect(editor, &FieldEditor::edited, this, [this, &field](const Value &value) {
        apply(field, value);
        refresh(); // a refused value must not stay in its box
    });
    connect(editor, &FieldEditor::browseRequested, this, [this] {
        refresh();
        if (std::is_same_v<T, UnitType>)
            Q_EMIT spriteSheetRequested(*subject_.unitTypes.begin());
        else
            Q_EMIT backgroundRequested();
    });
}

void Inspector::place(Section &section, const FieldInfo &field, QWidget *editor) {
    if (field.key == "y") // beside x
        return section.form->itemAt(section.form->rowCount() - 1, QFormLayout::FieldRole)->layout()->addWidget(editor);
    auto *label = new PlainLabel(field.key == "x" ? tr("X, Y") : translated(field.label), "label");
    label->setFixedWidth(100);
    label->setAccessibleDescription(translated(field.help));
    label->installEventFilter(this);
    auto *cells = new QHBoxLayout;
    cells->setSpacing(4);
    cells->addWidget(editor);
    section.form->addRow(label, cells);
}

template <class T>
void Inspector::apply(const Field<T> &field, const Value &value) {
    if (const auto refusal = refusalOf(field, value)) {
        Q_EMIT document_.refused(*refusal);
        return;
    }
    document_.edit(tr("Change %1").arg(translated(field.label)), [&](Level &level, Selection &) {
        const Level before = level;
        forEach<T>(level, subject_, [&](T &object) { field.set(object, value); });
        followRenames(level, before);
        keepWallsInPlace(level, before.grid);
        if (field.kind == FieldKind::UnitTypeName)
            provideUnitType(level, std::get<std::string>(value));
        if (field.kind == FieldKind::TowerTypeName)
            provideTowerType(level, std::get<std::string>(value));
        for (const std::size_t route : subject_.routes)
            if (level.routes[route].closed != before.routes[route].closed)
                setClosed(level, route, level.routes[route].closed);
    });
}

} // namespace waymark
