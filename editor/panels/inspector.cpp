#include "editor/panels/inspector.h"

#include "core/level/edits.h"
#include "core/level/names.h"
#include "core/level/presets.h"
#include "core/level/validation.h"
#include "core/level/walls.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/field_editor.h"
#include "editor/panels/widgets.h"

#include <QApplication>
#include <QFormLayout>
#include <QPushButton>

#include <utility>

namespace waymark {
namespace {

Selection subjectOf(const Level &level, Selection subject) {
    if (subject.routes.size() == 1 && subject == Selection{.routes = subject.routes}) {
        for (std::size_t spawn = 0; spawn < level.spawns.size(); ++spawn)
            if (level.spawns[spawn].route == level.routes[*subject.routes.begin()].name)
                subject.spawns.insert(spawn);
        if (subject.spawns.size() > 1)
            subject.spawns.clear();
    }
    subject.routes = subject.touchedRoutes();
    const NameIndex unitTypes = indexByName(level.unitTypes);
    const NameIndex towerTypes = indexByName(level.towerTypes);
    for (const std::size_t spawn : subject.spawns)
        subject.unitTypes.insert(unitTypes.at(level.spawns[spawn].unit));
    for (const std::size_t tower : subject.towers)
        subject.towerTypes.insert(towerTypes.at(level.towers[tower].type));
    return subject;
}

template <class T>
const T &itemOf(const SharedList<T> &list, std::size_t index) {
    return list[index];
}
template <class T>
T &itemOf(SharedList<T> &list, std::size_t index) {
    return list.edit(index);
}

/// Visits each T in `subject`: to read it if `level` is const, and else to change it.
template <class T, class AnyLevel, class Visit>
void forEach(AnyLevel &level, const Selection &subject, Visit visit) {
    const auto each = [&](auto &list, const Indexes &indexes) {
        if constexpr (std::is_same_v<typename std::remove_cvref_t<decltype(list)>::value_type, T>)
            for (const std::size_t index : indexes)
                visit(itemOf(list, index));
    };
    each(level.routes, subject.routes);
    each(level.spawns, subject.spawns);
    each(level.towers, subject.towers);
    each(level.unitTypes, subject.unitTypes);
    each(level.towerTypes, subject.towerTypes);
    if constexpr (std::is_same_v<T, Waypoint>)
        for (const PointRef point : subject.points)
            visit(itemOf(itemOf(level.routes, point.route).points, point.point));
    if constexpr (std::is_same_v<T, Level>)
        if (subject.empty())
            visit(level);
    if constexpr (std::is_same_v<T, Grid>)
        if (subject.empty())
            visit(level.grid);
}

template <class T>
int countOf(const Level &level, const Selection &subject) {
    int count = 0;
    forEach<T>(level, subject, [&](const T &) { ++count; });
    return count;
}

} // namespace

Inspector::Inspector(Document &document)
    : document_(document), scroll_(new QScrollArea), help_(new PlainLabel({}, "caption", "help")) {
    setObjectName("inspector");
    scroll_->setWidgetResizable(true);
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
    subject_ = subjectOf(document_.level(), document_.selection());
    std::vector<int> key;
    for (const std::size_t count : {subject_.points.size(), subject_.routes.size(), subject_.spawns.size(),
                                    subject_.towers.size(), subject_.unitTypes.size(), subject_.towerTypes.size()})
        key.push_back(static_cast<int>(std::min<std::size_t>(count, 2)));
    if (std::exchange(layoutKey_, key) != key)
        rebuild();
    for (const auto &refresher : refreshers_)
        refresher();
}

void Inspector::rebuild() {
    if (QWidget *old = scroll_->takeWidget()) { // one of its controls may be what led here
        for (FieldEditor *editor : old->findChildren<FieldEditor *>())
            editor->blockSignals(true); // not disconnect(), or the style sheet would never learn that it has gone
        old->deleteLater();
    }
    refreshers_.clear();
    auto *sheet = new QWidget;
    form_ = new QFormLayout(sheet);
    form_->setContentsMargins(12, 2, 12, 4);
    form_->setVerticalSpacing(3);
    addSection<Level>(tr("LEVEL"));
    addSection<Grid>({});
    addSection<Waypoint>(tr("POINT"));
    addSection<Route>(tr("ROUTE"));
    addSection<Spawn>(tr("SPAWN"));
    addSection<UnitType>(tr("UNIT TYPE"));
    addSection<Tower>(tr("TOWER"));
    addSection<TowerType>(tr("TOWER TYPE"));
    scroll_->setWidget(sheet);
    help_->setText(subject_.empty() ? tr("Select something to see its fields here.")
                                    : tr("Point at a field to see what it means."));
}

template <class T>
void Inspector::addSection(const QString &title) {
    const int count = countOf<T>(document_.level(), subject_);
    if (count == 0)
        return;
    if (!title.isEmpty()) {
        auto *heading = new PlainLabel({}, "heading");
        heading->setContentsMargins(0, 7, 0, 2);
        form_->addRow(heading);
        refreshers_.emplace_back([this, heading, title] {
            const int now = countOf<T>(document_.level(), subject_);
            heading->setText(now > 1 ? tr("%1 · %2 selected").arg(title).arg(now) : title);
        });
    }
    if (std::is_same_v<T, TowerType> && subject_.towers.size() == 1)
        addSharingRow();
    for (const Field<T> &field : fieldsOf<T>())
        if (!field.bookkeeping && (count == 1 || field.key != "name"))
            addRow(field);
}

void Inspector::addSharingRow() {
    auto *label = new PlainLabel({}, "label");
    auto *unique = new QPushButton(tr("Make Unique"));
    unique->setToolTip(tr("Gives this tower a type of its own, so that changing it leaves the others alone."));
    form_->addRow(label, unique);
    refreshers_.emplace_back([this, label, unique] {
        const SharedList<Tower> &towers = document_.level().towers;
        const auto sharing = std::ranges::count(towers, towers[*subject_.towers.begin()].type, &Tower::type);
        label->setText(tr("Shared by %1").arg(sharing));
        form_->setRowVisible(unique, sharing > 1);
    });
    connect(unique, &QPushButton::clicked, this, [this] {
        document_.edit(tr("Make Unique"),
                       [](Level &level, Selection &selection) { makeUnique(level, *selection.towers.begin()); });
    });
}

template <class T>
void Inspector::addRow(const Field<T> &field) {

    auto *editor = new FieldEditor(field, field.get(T{}) == Value{});
    editor->installEventFilter(this);
    place(field, editor);

    refreshers_.emplace_back([this, editor, &field] {
        std::optional<Value> shared;
        bool mixed = false;
        forEach<T>(document_.level(), subject_, [&](const T &object) {
            if (!shared)
                shared = field.get(object);
            mixed = mixed || *shared != field.get(object);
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

void Inspector::place(const FieldInfo &field, QWidget *editor) {
    if (field.key == "y") // beside x
        return form_->itemAt(form_->rowCount() - 1, QFormLayout::FieldRole)->layout()->addWidget(editor);
    auto *label = new PlainLabel(field.key == "x" ? tr("X, Y") : toQt(field.label), "label");
    label->setFixedWidth(100);
    label->setAccessibleDescription(toQt(field.help));
    label->installEventFilter(this);
    auto *cells = new QHBoxLayout;
    cells->setSpacing(4);
    cells->addWidget(editor);
    form_->addRow(label, cells);
}

template <class T>
void Inspector::apply(const Field<T> &field, const Value &value) {
    if (const auto fault = faultIn(field, value)) {
        Q_EMIT document_.refused(toQt(field.label) + ' ' + toQt(*fault));
        return;
    }
    document_.edit(tr("Change %1").arg(toQt(field.label)), [&](Level &level, Selection &) {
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
