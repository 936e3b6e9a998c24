#pragma once

#include "core/level/fields.h"
#include "editor/document/document.h"

#include <QScrollArea>

class QFormLayout;

namespace waymark {

class PlainLabel;

/// Edits the fields of what is selected and of the types behind it, or the level's own if nothing is.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(Document &document);

Q_SIGNALS:
    void backgroundRequested();
    void spriteSheetRequested(std::size_t unitType);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void addSharingRow();
    void place(const FieldInfo &field, QWidget *editor);
    void rebuild();
    template <class T>
    void addSection(const QString &title);
    template <class T>
    void addRow(const Field<T> &field);
    template <class T>
    void apply(const Field<T> &field, const Value &value);

    Document &document_;
    Selection subject_; ///< The selection and what is shown along with it.
    std::vector<int> layoutKey_;
    std::vector<std::function<void()>> refreshers_;
    QScrollArea *scroll_;
    QFormLayout *form_ = nullptr;
    PlainLabel *help_;
};

} // namespace waymark
