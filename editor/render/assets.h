#pragma once

#include "editor/render/art.h"
#include "editor/render/background.h"
#include "editor/render/sprite_sheet.h"
#include "editor/render/stamps.h"

namespace waymark {

/// All that painting needs beside the level, each thing read once. One thread uses it at a time.
class Assets {
public:
    /// Reads the pictures that `level` links to.
    void load(const Level &level);
    /// Reads those of its sprite sheets that are new, and forgets the rest. True if anything is different now.
    bool loadSheets(const Level &level);

    /// The level's own area, and any part of an infinite map that lies left of it or above.
    [[nodiscard]] Bounds areaOf(const Level &level) const {
        return Bounds{{}, level.size}.add(toVec(background.area.topLeft()));
    }
    /// Null if the type has no sheet, or it cannot be read.
    [[nodiscard]] const SpriteSheet *sheetOf(const UnitType &type) const;
    /// A message for each picture that could not be read.
    [[nodiscard]] std::vector<std::string> faults() const;
    [[nodiscard]] QStringList files() const;

    Background background;
    Art art;
    Stamps stamps;

private:
    struct LoadedSheet {
        std::string path;
        Sheet layout;
        std::optional<SpriteSheet> sheet;
        std::string fault;
        QStringList files;
    };

    std::vector<LoadedSheet> sheets_;
};

} // namespace waymark
