#pragma once

#include "core/level/fields.h"

#include <QIcon>

namespace waymark {

struct Choice {
    QString text;
    Value value;
    QIcon icon;
};

/// What a field that is picked from a list can be. Ready-made types are offered after the level's own.
[[nodiscard]] std::vector<Choice> choicesFor(const FieldInfo &field, const Level &level);

} // namespace waymark
