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
    /// The rows for one kind of object. It is made when first needed and then kept, as making it takes most of a frame.
    struct Section {
        QWidget *sheet = nullptr;
        QFormLayout *form = nullptr;
        std::vector<std::function<void()>> refreshers;
    };

    void refresh();
    void addSharingRow(Section &section);
    void place(Section &section, const FieldInfo &field, QWidget *editor);
    template <class T>
    void showSection(std::size_t position, const QString &title);
    template <class T>
    void fill(Section &section, const QString &title);
    template <class T>
    void addRow(Section &section, const Field<T> &field);
    template <class T>
    void apply(const Field<T> &field, const Value &value);

    Document &document_;
    Selection subject_; ///< The selection and what is shown along with it.
    std::array<Section, 8> sections_;
    QScrollArea *scroll_;

    PlainLabel *help_;
};

} // namespace waymark
