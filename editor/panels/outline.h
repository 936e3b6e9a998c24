#pragma once

#include "editor/document/document.h"

#include <QListView>

namespace waymark {

/// Lists a level's routes, spawns, towers and types, and keeps in step with the selection.
class Outline : public QListView {
    Q_OBJECT
public:
    explicit Outline(Document &document);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    class Model;

    void showSelection();

    Document &document_;
    Model *model_;
    bool syncing_ = false;
};

} // namespace waymark
