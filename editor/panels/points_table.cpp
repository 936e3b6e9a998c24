#include "editor/panels/points_table.h"

#include "core/level/names.h"
#include "editor/panels/points_model.h"
#include "editor/panels/rows_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace waymark {

PointsTable::PointsTable(Document &document, const Preview &preview)
    : document_(document), preview_(preview), model_(new PointsModel(document, this)) {
    setObjectName("points");
    setAccessibleName(tr("Points"));
    setStatusTip(tr("Double-click a cell to type in it · a time under Arrives sets the unit's speed to match"));
    setModel(model_);
    makeCompact(*this);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumWidth(28);
    connect(&document, &Document::changed, this, &PointsTable::refresh);
    connect(&document, &Document::selectionChanged, this, &PointsTable::refresh);
}

void PointsTable::editArrival() {
    const QModelIndexList selected = selectionModel()->selectedRows();
    const int row =
        selected.size() == 1 && selected.front().row() > 0 ? selected.front().row() : model_->rowCount() - 1;
    setFocus();
    setCurrentIndex(model_->index(row, PointsModel::Arrival));
    if (model_->flags(currentIndex()).testFlag(Qt::ItemIsEditable))
        edit(currentIndex());
    else
        Q_EMIT document_.refused(tr("An arrival time needs a route of two points or more, with a unit on it"));
}

void PointsTable::showEvent(QShowEvent *event) {
    QTableView::showEvent(event);
    refresh();
}

void PointsTable::refresh() {
    const bool mine = syncing_;
    const QScopedValueRollback guard(syncing_, true);
    const Level &level = document_.level();
    const Selection &selection = document_.selection();
    const auto followed = preview_.followed();
    const std::size_t followedSpawn = followed ? preview_.run().units[*followed].spawn : 0;

    std::optional<std::size_t> route =
        level.routes.empty() ? std::nullopt
                             : std::optional(std::min(model_->route().value_or(0), level.routes.size() - 1));
    if (const Indexes touched = selection.touchedRoutes(); !touched.empty())
        route = *touched.begin();
    else if (!selection.spawns.empty())
        route = indexOf(level.routes, level.spawns[*selection.spawns.begin()].route);
    std::optional<std::size_t> spawn;
    for (std::size_t i = 0; route && i < level.spawns.size(); ++i)
        if (level.spawns[i].route == level.routes[*route].name && (!spawn || i == followedSpawn))
            spawn = i;
    model_->show(isVisible() ? route : std::nullopt, spawn);
    viewport()->update();
    if (mine || !route || !isVisible())
        return;

    QItemSelection rows;
    for (const std::size_t point :
         selection.routes.contains(*route) ? std::vector<std::size_t>() : selectedPoints(level, selection, *route)) {
        const auto row = static_cast<int>(point);
        const bool adjoins = !rows.empty() && rows.back().bottom() + 1 == row;
        rows.append(
            {model_->index(adjoins ? rows.takeLast().top() : row, 0), model_->index(row, PointsModel::Arrival)});
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        scrollTo(rows.front().topLeft());
}

void PointsTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) {
    QTableView::selectionChanged(selected, deselected);
    const auto route = model_->route();
    if (syncing_ || !route)
        return;
    Selection selection;
    for (const QItemSelectionRange &range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            selection.points.insert({*route, model_->pointAt(row)});
    const QScopedValueRollback guard(syncing_, true);
    document_.select(std::move(selection));
}

} // namespace waymark
