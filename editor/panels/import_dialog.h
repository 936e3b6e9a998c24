#pragma once

#include "editor/formats/importing.h"

class QWidget;

namespace waymark {

/// Reads a file, first asking which level and layers to take if it has any to choose from. None if that is cancelled.
/// Throws an Error if it cannot be read.
[[nodiscard]] std::optional<Import> askImport(QWidget *parent, const QString &path);

} // namespace waymark
