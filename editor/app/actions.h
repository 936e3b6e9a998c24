#pragma once

#include "editor/document/document.h"

#include <QAction>
#include <QMenu>

namespace waymark {

struct ActionSpec {
    QString name; ///< Its object name, by which other parts of the window find it.
    QString text;
    QStringList keys;
    QString icon;

    [[nodiscard]] QString plainText() const;
};

/// Makes a window's actions, and keeps them enabled and checked to suit its document.
class Actions : public QObject {
public:
    using Condition = std::function<bool()>;

    Actions(QWidget &window, const Document &document);

    QAction *add(QMenu *menu, const ActionSpec &spec, std::function<void()> act, Condition enabled = {});
    QAction *addToggle(QMenu *menu, const ActionSpec &spec, Condition checked, std::function<void(bool)> set,
                       Condition enabled = {});
    [[nodiscard]] QAction *operator[](const QString &name) const { return findChild<QAction *>(name); }
    /// Disables all actions but those named. An empty list lifts that.
    void allowOnly(QStringList names);
    void refresh();

private:
    QStringList allowed_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace waymark
