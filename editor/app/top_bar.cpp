#include "editor/app/menus.h"
#include "editor/panels/choices.h"
#include "editor/panels/widgets.h"
#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace waymark {

namespace {

QComboBox *makeTowerChooser(MainWindow &window) {
    auto *chooser = new QComboBox;
    chooser->setObjectName("towerType");
    chooser->setAccessibleName(tr("Type of tower to place"));
    chooser->setToolTip(chooser->accessibleName());
    chooser->setFixedWidth(112);
    chooser->setFocusPolicy(Qt::TabFocus);
    Workbench &bench = window.editor().bench;
    const auto fill = [chooser, &bench] {
        chooser->clear();
        for (const Choice &choice : choicesFor(*findField<Tower>("type"), bench.document.level()))
            chooser->addItem(choice.icon, choice.text);
        chooser->setCurrentIndex(std::max(0, chooser->findText(toQt(bench.towerType))));
        bench.towerType = chooser->currentText().toStdString();
    };
    QObject::connect(&bench.document, &Document::changed, chooser, [fill, &bench](const Level &before) {
        if (before.towerTypes != bench.document.level().towerTypes)
            fill();
    });
    QObject::connect(&window.editor().playtest, &Playtest::stageChanged, chooser, fill);
    QObject::connect(chooser, &QComboBox::textActivated, chooser, [&window, &bench](const QString &type) {
        bench.towerType = type.toStdString();
        window.commands()["towerTool"]->trigger();
    });
    fill();
    return chooser;
}

} // namespace

void addTopBar(MainWindow &window) {
    const Actions &actions = window.commands();
    QToolBar *bar = window.addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const auto add = [&](std::initializer_list<const char *> names, Qt::ToolButtonStyle style) {
        for (const char *name : names) {
            bar->addAction(actions[name]);
            auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(actions[name]));
            button->setToolButtonStyle(style);
            button->setFocusPolicy(Qt::TabFocus);
        }
    };
    add({"selectTool", "pathTool", "freehandTool", "towerTool"}, Qt::ToolButtonTextBesideIcon);
    bar->addWidget(makeTowerChooser(window));
    add({"wallsTool", "goTool", "measureTool"}, Qt::ToolButtonTextBesideIcon);
    bar->addSeparator();
    add({"addWave", "playtest"}, Qt::ToolButtonTextBesideIcon);

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add({"undo", "redo"}, Qt::ToolButtonIconOnly);
    bar->addSeparator();
    add({"snap", "grid", "geometry", "follow", "fit"}, Qt::ToolButtonIconOnly);
    auto *zoom = new PlainLabel({}, "label", "zoom");
    zoom->setFixedWidth(48);
    zoom->setAlignment(Qt::AlignCenter);
    bar->addWidget(zoom);
    QObject::connect(&window.canvas(), &Canvas::zoomChanged, zoom,
                     [&window, zoom] { zoom->setText(QString::number(qRound(window.canvas().zoom() * 100)) + '%'); });
}

} // namespace waymark
