#include "editor/panels/rows_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace waymark {

class RowsView::Model : public QAbstractTableModel {
public:
    Model(QStringList columns, QObject *parent) : QAbstractTableModel(parent), columns_(std::move(columns)) {}

    void setRows(int count, RowMaker rowAt) {
        const bool resized = count != count_;
        if (resized)
            beginResetModel();
        count_ = count;
        rowAt_ = std::move(rowAt);
        if (resized)
            endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex & /*parent*/) const override { return count_; }
    [[nodiscard]] int columnCount(const QModelIndex & /*parent*/) const override {
        return static_cast<int>(columns_.size());
    }
    [[nodiscard]] QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return (Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight)).toInt();
        return role == Qt::DisplayRole ? columns_.value(column) : QVariant();
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override {
        return role == Qt::DisplayRole ? rowAt_(index.row()).value(index.column())
                                       : headerData(index.column(), Qt::Horizontal, role);
    }

private:
    QStringList columns_;
    int count_ = 0;
    RowMaker rowAt_;
};

void makeCompact(QTableView &table) {
    constexpr int rowHeight = 20;
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.horizontalHeader()->setHighlightSections(false);
    table.verticalHeader()->setMinimumSectionSize(rowHeight);
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

RowsView::RowsView(const QString &name, const QStringList &columns, QString emptyText)
    : model_(new Model(columns, this)), emptyText_(std::move(emptyText)) {
    setObjectName(name);
    setAccessibleName(columns.front());
    setModel(model_);
    makeCompact(*this);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < columns.size(); ++column)
        setColumnWidth(column, std::max(46, fontMetrics().horizontalAdvance(columns[column]) + 12));
    connect(this, &QTableView::clicked, this, [this](const QModelIndex &index) { Q_EMIT chosen(index.row()); });
}

void RowsView::setRows(std::size_t count, RowMaker rowAt) {
    model_->setRows(static_cast<int>(count), std::move(rowAt));
    viewport()->update();
}

void RowsView::mark(std::optional<std::size_t> row) {
    if (row)
        setCurrentIndex(model_->index(static_cast<int>(*row), 0));
    else
        clearSelection();
}

void RowsView::paintEvent(QPaintEvent *event) {
    QTableView::paintEvent(event);
    if (model_->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

void RowsView::keyPressEvent(QKeyEvent *event) {
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex().row() != before || event->key() == Qt::Key_Return))
        Q_EMIT chosen(currentIndex().row());
}

} // namespace waymark
