#pragma once

#include <QString>

#include <optional>

namespace waymark {

/// Runs the command that the arguments name and returns its exit status. Returns none if they ask for the editor.
[[nodiscard]] std::optional<int> runCommandLine(int &argc, char **argv);

/// What to say when the editor cannot open a window.
[[nodiscard]] QString noDisplayMessage();

} // namespace waymark
