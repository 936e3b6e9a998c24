#pragma once

#include <QWidget>

namespace waymark {

class MainWindow;

/// The settings of the Walls or the Go tool, at the foot of the canvas while that tool is in use.
[[nodiscard]] QWidget *makeWallsOptions(MainWindow &window);
[[nodiscard]] QWidget *makeGoOptions(MainWindow &window);

} // namespace waymark
