#pragma once

#include <QTableView>

#include <functional>

namespace waymark {

/// Gives a table the small rows that fit under the canvas.
void makeCompact(QTableView &table);

/// A table to read and click, whose cells are made only as they are shown.
class RowsView : public QTableView {
    Q_OBJECT
public:
    using RowMaker = std::function<QStringList(std::size_t row)>;

    /// The first column takes the room that the others leave.
    RowsView(const QString &name, const QStringList &columns, QString emptyText);

    void setRows(std::size_t count, RowMaker rowAt);
    /// Marks a row without counting as a click.
    void mark(std::optional<std::size_t> row);

Q_SIGNALS:
    /// By the mouse or the keys.
    void chosen(std::size_t row);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;

    Model *model_;
    QString emptyText_;
};

} // namespace waymark
