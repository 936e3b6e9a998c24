#pragma once

#include "editor/app/main_window.h"

#include <QMenuBar>

namespace waymark {

[[nodiscard]] inline QString tr(const char *text) {
    return MainWindow::tr(text);
}

void addEditMenu(MainWindow &window);
void addToolsMenu(MainWindow &window);
void addRouteMenu(MainWindow &window);
void addUnitsMenu(MainWindow &window);
void addViewMenu(MainWindow &window);
void addPreviewMenu(MainWindow &window);
void addHelpMenu(MainWindow &window);
/// These show actions of the menus, so they come after them.
void addTopBar(MainWindow &window);
void showContextMenu(MainWindow &window, QPoint globalPosition);

void setUpSpriteSheet(MainWindow &window, std::size_t unitType);

} // namespace waymark
