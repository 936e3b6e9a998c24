#include "editor/render/assets.h"

#include "core/level/error.h"
#include "editor/formats/level_file.h"
#include "editor/render/picture.h"

#include <utility>

namespace waymark {
namespace {

auto isFor(const UnitType &type) {
    return [&type](const auto &loaded) { return loaded.path == type.sprite && loaded.layout == type.sheet; };
}

} // namespace

void Assets::load(const Level &level) {
    loadSheets(level);
    background = level.background.empty() ? Background{} : loadBackground(toQt(level.background));
}

bool Assets::loadSheets(const Level &level) {
    bool changed =
        std::erase_if(sheets_, [&](const LoadedSheet &loaded) {
            return std::ranges::none_of(level.unitTypes, [&](const UnitType &type) { return isFor(type)(loaded); });
        }) > 0;
    for (const UnitType &type : level.unitTypes) {
        if (!linksToFile(type.sprite) || std::ranges::any_of(sheets_, isFor(type)))
            continue;
        LoadedSheet &loaded = sheets_.emplace_back(LoadedSheet{type.sprite, type.sheet});
        try {
            Tally pixels = pixelAllowance();
            for (const LoadedSheet &other : sheets_)
                if (const QSize size = other.sheet ? other.sheet->pictureSize() : QSize(); !size.isEmpty())
                    pixels.add(static_cast<std::size_t>(size.width()) * size.height(), type.sprite);
            loaded.sheet.emplace(toQt(type.sprite), type.sheet, loaded.files);
        } catch (const Error &fault) {
            loaded.fault = fault.what();
        }
        changed = true;
    }
    if (changed)
        stamps.clear();
    return changed;
}

const SpriteSheet *Assets::sheetOf(const UnitType &type) const {
    const auto loaded = std::ranges::find_if(sheets_, isFor(type));
    return loaded != sheets_.end() && loaded->sheet ? &*loaded->sheet : nullptr;
}

std::vector<std::string> Assets::faults() const {
    std::vector<std::string> faults = background.faults;
    for (const LoadedSheet &loaded : sheets_)
        faults.push_back(loaded.fault);
    std::erase(faults, "");
    return faults;
}

QStringList Assets::files() const {
    QStringList files = background.files;
    for (const LoadedSheet &loaded : sheets_)
        files << loaded.files;
    return files;
}

} // namespace waymark
