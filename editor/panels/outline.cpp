#include "editor/panels/outline.h"

#include "core/analysis/problems.h"
#include "core/level/edits.h"
#include "core/level/names.h"
#include "core/level/route_shape.h"
#include "editor/document/readouts.h"
#include "editor/panels/theme.h"
#include "editor/panels/widgets.h"
#include "editor/render/colors.h"
#include "editor/render/painting.h"

#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace waymark {
namespace {

constexpr int detailRole = Qt::UserRole;

enum class Group : std::uint8_t { Routes, Spawns, Towers, UnitTypes, TowerTypes };
constexpr std::array groups{Group::Routes, Group::Spawns, Group::Towers, Group::UnitTypes, Group::TowerTypes};
constexpr std::array selectionLists{&Selection::routes, &Selection::spawns, &Selection::towers, &Selection::unitTypes,
                                    &Selection::towerTypes};

class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                                 const QModelIndex & /*index*/) const override {
        return {100, 24};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const SavedPainter saved(*painter);
        const QPalette &palette = option.palette;
        QRect row = option.rect.adjusted(12, 0, -10, 0);
        QFont small = option.font;
        small.setPixelSize(11);
        if (!index.flags().testFlag(Qt::ItemIsSelectable)) {
            small.setBold(true);
            painter->setFont(small);
            painter->setPen(palette.placeholderText().color());
            painter->drawText(row.adjusted(0, 0, 0, -2), Qt::AlignBottom, index.data().toString());
            return;
        }
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? palette.alternateBase()
                                                                            : palette.midlight());
            painter->drawRoundedRect(option.rect.adjusted(6, 1, -4, -1), 5, 5);
        }
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, QRect(row.left(), row.top() + 3, 18, 18));
        row.setLeft(row.left() + 24);
        const QString name =
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, row.width() * 2 / 3);
        painter->setPen(palette.text().color());
        painter->drawText(row, Qt::AlignVCenter | Qt::TextSingleLine, name);
        row.setLeft(row.left() + option.fontMetrics.horizontalAdvance(name) + 6);
        painter->setFont(small);
        painter->setPen(palette.placeholderText().color());
        painter->drawText(
            row, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
            painter->fontMetrics().elidedText(index.data(detailRole).toString(), Qt::ElideRight, row.width()));
    }
};

} // namespace

/// Each group is a heading and then its objects. Rows are made as they are shown, so a huge level costs no more.
class Outline::Model : public QAbstractListModel {
public:
    struct Row {
        Group group = Group::Routes;
        std::optional<std::size_t> index; ///< None for the heading.
    };

    Model(Document &document, QObject *parent) : QAbstractListModel(parent), document_(document) {}

    void update() {
        const auto counts = [](const Level &level) {
            return std::array{level.routes.size(), level.spawns.size(), level.towers.size(), level.unitTypes.size(),
                              level.towerTypes.size()};
        };
        const bool resized = counts(level_) != counts(document_.level());
        if (resized)
            beginResetModel();
        level_ = document_.level();
        counts_ = counts(level_);
        if (resized)
            endResetModel();
    }

    [[nodiscard]] int rowOf(Group group, std::size_t index) const {
        for (std::size_t earlier = 0; earlier < static_cast<std::size_t>(group); ++earlier)
            index += counts_[earlier] + 1;
        return static_cast<int>(index + 1);
    }
    [[nodiscard]] Row rowAt(int row) const {
        const auto begun = std::ranges::count_if(groups, [&](Group g) { return rowOf(g, 0) - 1 <= row; });
        const Group group = groups[std::max<std::ptrdiff_t>(begun, 1) - 1];
        return {group, row < rowOf(group, 0) ? std::nullopt : std::optional<std::size_t>(row - rowOf(group, 0))};
    }

    [[nodiscard]] int rowCount(const QModelIndex & /*parent*/) const override {
        return rowOf(groups.back(), counts_.back());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override {
        if (!index.isValid() || !rowAt(index.row()).index)
            return Qt::NoItemFlags;
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (rowAt(index.row()).group == Group::Spawns ? Qt::NoItemFlags : Qt::ItemIsEditable);
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override {
        const bool names = role == Qt::DisplayRole || role == Qt::EditRole;
        if (!names && role != detailRole && role != Qt::DecorationRole)
            return {};
        const Row row = rowAt(index.row());
        if (!row.index)
            return names ? std::array{tr("ROUTES"), tr("SPAWNS"), tr("TOWERS"), tr("UNIT TYPES"),
                                      tr("TOWER TYPES")}[static_cast<std::size_t>(row.group)]
                         : QVariant();
        const Entry entry = entryOf(row.group, *row.index);
        return names ? QVariant(entry.name) : (role == detailRole ? QVariant(entry.detail) : QVariant(entry.icon));
    }

    bool setData(const QModelIndex &index, const QVariant &value, int /*role*/) override {
        const Row row = rowAt(index.row());
        const std::size_t i = row.index.value_or(0);
        return value != data(index, Qt::EditRole) && document_.edit(tr("Rename"), [&](Level &level, Selection &) {
            const Level before = level;
            (row.group == Group::Routes      ? level.routes.edit(i).name
             : row.group == Group::Towers    ? level.towers.edit(i).name
             : row.group == Group::UnitTypes ? level.unitTypes.edit(i).name
                                             : level.towerTypes.edit(i).name) =
                value.toString().trimmed().toStdString();
            followRenames(level, before);
        });
    }

private:
    struct Entry {
        QString name;
        QString detail;
        QIcon icon;
    };

    [[nodiscard]] Entry entryOf(Group group, std::size_t i) const {
        switch (group) {
        case Group::Routes: {
            const Route &route = level_.routes[i];
            return {toQt(route.name), figureText(lengthOf(i), 0, "px"),
                    pickable(route) ? iconOf(colors::ofRoute(level_, i))
                                    : themedIcon(route.hidden ? "hidden" : "locked")};
        }
        case Group::Spawns: {
            const Spawn &spawn = level_.spawns[i];
            return {spawnTitle(spawn), toQt(spawn.route), iconOf(named(level_.unitTypes, spawn.unit))};
        }
        case Group::Towers:
            return {toQt(towerTitle(level_, i)),
                    level_.towers[i].name.empty() ? QString() : toQt(level_.towers[i].type),
                    iconOf(named(level_.towerTypes, level_.towers[i].type).look)};
        case Group::UnitTypes:
            return {toQt(level_.unitTypes[i].name), figureText(level_.unitTypes[i].speed, 0, "px/s"),
                    iconOf(level_.unitTypes[i])};
        default:
            return {toQt(level_.towerTypes[i].name), figureText(level_.towerTypes[i].range, 0, "px"),
                    iconOf(level_.towerTypes[i].look)};
        }
    }

    [[nodiscard]] double lengthOf(std::size_t route) const {
        auto &[measured, length] = lengths_[route];
        if (route < document_.walked().size() && measured != document_.walked()[route].route) {
            measured = document_.walked()[route].route;
            length = trackOf(measured).length();
        }
        return length;
    }

    Document &document_;
    Level level_;
    std::array<std::size_t, groups.size()> counts_{};
    mutable std::map<std::size_t, std::pair<Route, double>> lengths_;
};

Outline::Outline(Document &document) : document_(document), model_(new Model(document, this)) {
    setObjectName("outline");
    setAccessibleName(tr("Outline"));
    model_->update();
    setModel(model_);
    setItemDelegate(new RowPainter(this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(&document, &Document::changed, this, &Outline::showSelection);
    connect(&document, &Document::selectionChanged, this, &Outline::showSelection);
}

void Outline::showSelection() {
    viewport()->update();
    const bool mine = syncing_;
    const QScopedValueRollback guard(syncing_, true);
    model_->update();
    if (mine)
        return;
    Selection selection = document_.selection();
    selection.routes = selection.touchedRoutes();
    QItemSelection rows;
    for (const Group group : groups) {
        for (const std::size_t index : selection.*selectionLists[static_cast<std::size_t>(group)]) {
            const QModelIndex row = model_->index(model_->rowOf(group, index));
            if (!rows.empty() && rows.back().bottom() + 1 == row.row())
                rows.back() = {rows.back().topLeft(), row};
            else
                rows.select(row, row);
        }
    }
    if (rows == selectionModel()->selection())
        return;
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void Outline::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) {
    QListView::selectionChanged(selected, deselected);
    if (syncing_)
        return;
    Selection selection;
    for (const QModelIndex &index : selectedIndexes())
        if (const Model::Row row = model_->rowAt(index.row()); row.index)
            (selection.*selectionLists[static_cast<std::size_t>(row.group)]).insert(*row.index);
    const QScopedValueRollback guard(syncing_, true);
    document_.select(std::move(selection));
}

} // namespace waymark
