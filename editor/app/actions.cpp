#include "editor/app/actions.h"

#include "editor/panels/theme.h"
#include <QRegularExpression>

namespace waymark {

QString ActionSpec::plainText() const {
    static const QRegularExpression marks(R"(\(&\w\)|&|…)"); // Chinese has its mnemonic in brackets
    return QString(text).remove(marks);
}

Actions::Actions(QWidget &window, const Document &document) {
    setParent(&window);
    connect(&document, &Document::statusChanged, this, &Actions::refresh);
    connect(&document, &Document::selectionChanged, this, &Actions::refresh);
}

QAction *Actions::add(QMenu *menu, const ActionSpec &spec, std::function<void()> act, Condition enabled) {
    auto *action = new QAction(spec.text, this);
    action->setObjectName(spec.name);
    action->setIconText(spec.plainText());
    action->setToolTip(spec.plainText());
    action->setShortcuts(QList<QKeySequence>(spec.keys.begin(), spec.keys.end()));
    if (!spec.keys.empty())
        action->setToolTip(action->toolTip() + "  (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    menu->addAction(action);
    connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
        act();
        refresh();
    });
    refreshers_.emplace_back([this, action, enabled = std::move(enabled)] {
        action->setEnabled((allowed_.empty() || allowed_.contains(action->objectName())) && (!enabled || enabled()));
    });
    return action;
}

QAction *Actions::addToggle(QMenu *menu, const ActionSpec &spec, Condition checked, std::function<void(bool)> set,
                            Condition enabled) {
    QAction *action = add(menu, spec, [checked, set = std::move(set)] { set(!checked()); }, std::move(enabled));
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    refreshers_.emplace_back([action, checked = std::move(checked)] { action->setChecked(checked()); });
    return action;
}

void Actions::allowOnly(QStringList names) {
    allowed_ = std::move(names);
    refresh();
}

void Actions::refresh() {
    for (const auto &refresher : refreshers_)
        refresher();
}

} // namespace waymark
