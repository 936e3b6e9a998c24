#pragma once

#include "editor/document/preview.h"

#include <QTableView>

namespace waymark {

class PointsModel;

/// The points of the selected route, with typed coordinates, and when the followed type of unit gets to each.
class PointsTable : public QTableView {
    Q_OBJECT
public:
    PointsTable(Document &document, const Preview &preview);

    /// Opens the arrival time of the selected point, or else of the last, for typing.
    void editArrival();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Document &document_;
    const Preview &preview_;
    PointsModel *model_;
    bool syncing_ = false;
};

} // namespace waymark
