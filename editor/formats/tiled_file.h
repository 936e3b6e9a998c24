#pragma once

#include "editor/formats/xml_tree.h"

#include <QString>

namespace waymark {

[[nodiscard]] bool looksLikeJson(std::string_view text);

/// A Tiled map, tileset or template as the elements of its XML form, whichever form it is in.
[[nodiscard]] Element parseTiledFile(std::string_view text);

/// `count` tile numbers from a layer's or a chunk's data, in any encoding.
[[nodiscard]] std::vector<std::uint32_t> decodeTiles(const Element &data, const Element &settings, std::size_t count);

} // namespace waymark
