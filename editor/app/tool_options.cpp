#include "editor/app/tool_options.h"

#include "editor/app/menus.h"
#include "editor/panels/number_box.h"
#include "editor/panels/widgets.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace waymark {
namespace {

QWidget *makeStrip(MainWindow &window, const Tool &tool) {
    auto *strip = new QFrame;
    strip->setProperty("role", "strip");
    strip->setAttribute(Qt::WA_NoMousePropagation);
    strip->setCursor(Qt::ArrowCursor);
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 4, 8, 4);
    strip->hide();
    QObject::connect(&window.canvas(), &Canvas::toolChanged, strip,
                     [&window, &tool, strip] { strip->setVisible(&window.canvas().tool() == &tool); });
    return strip;
}

void addButtons(QWidget *strip, const Actions &actions, std::initializer_list<const char *> names) {
    for (const char *name : names) {
        auto *button = new QToolButton;
        button->setDefaultAction(actions[name]);
        button->setFocusPolicy(Qt::TabFocus);
        strip->layout()->addWidget(button);
    }
}

} // namespace

QWidget *makeWallsOptions(MainWindow &window) {
    QWidget *strip = makeStrip(window, window.editor().wallsTool);
    addButtons(strip, window.commands(), {"wallBrush", "wallLine", "wallRectangle", "wallRoom", "wallErase"});
    return strip;
}

QWidget *makeGoOptions(MainWindow &window) {
    Orders &orders = window.editor().orders;
    QWidget *strip = makeStrip(window, window.editor().goTool);
    auto *speed = new NumberBox("px/s", tr("A run"));
    speed->setObjectName("goSpeed");
    speed->setAccessibleName(tr("Speed of orders"));
    speed->showValue(orders.speed);
    strip->layout()->addWidget(new PlainLabel(tr("Speed")));
    strip->layout()->addWidget(speed);
    addButtons(strip, window.commands(), {"anyAngle", "keepAsRoute"});
    QObject::connect(speed, &NumberBox::refused, &window.document(), &Document::refused);
    QObject::connect(speed, &NumberBox::edited, speed, [&orders, speed](std::optional<double> typed) {
        orders.speed = typed ? std::optional(std::clamp(*typed, 1.0, 1e5)) : std::nullopt;
        speed->showValue(orders.speed);
    });
    return strip;
}

} // namespace waymark
