#pragma once

#include <string>

namespace waymark {

/// A JSON Schema for level files, made from the field tables. References and limits on totals are beyond it.
[[nodiscard]] std::string levelSchema();

} // namespace waymark
