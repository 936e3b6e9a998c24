#pragma once

#include "core/level/fields.h"

#include <QWidget>

#include <functional>

class QComboBox;

namespace waymark {

/// The right control for one row of a field table.
class FieldEditor : public QWidget {
    Q_OBJECT
public:
    /// `field` must outlive it. `optional` says that the field can hold nothing at all.
    FieldEditor(const FieldInfo &field, bool optional);

    /// None stands for several objects whose values differ. `level` gives the names that a reference can choose from.
    void showValue(const std::optional<Value> &value, const Level &level) { show_(value, level); }

Q_SIGNALS:
    void edited(const waymark::Value &value);
    /// The designer wants to pick a file, which the owner knows best how to ask for.
    void browseRequested();
    void refused(const QString &why);

private:
    void makeNumber(bool optional);
    void makePair();
    void makeFlag();
    void makeText();
    void makeChoice();
    void add(QWidget *control, const QString &suffix = {});
    void submitText(const QString &text);

    const FieldInfo &field_;
    std::function<void(const std::optional<Value> &, const Level &)> show_;
};

} // namespace waymark
