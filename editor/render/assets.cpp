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

bool Assets::load(const Level &level) {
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
    return setBackground(level.background) || changed;
}

bool Assets::setBackground(const std::string &path) {
    if (std::exchange(backgroundPath_, path) == path)
        return false;
    halves_.clear();
    background_ = path.empty() ? Background{} : loadBackground(toQt(path));
    return true;
}

void Assets::forget() {
    setBackground("");
    sheets_.clear();
}

const QImage &Assets::backgroundFor(double zoom) {
    const QImage *best = &background_.picture;
    for (std::size_t i = 0; (zoom *= 2) <= 1 && best->width() > 1 && best->height() > 1; best = &halves_[i++])
        if (i == halves_.size())
            halves_.push_back(best->scaled(best->size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return *best;
}

const SpriteSheet *Assets::sheetOf(const UnitType &type) const {
    const auto loaded = std::ranges::find_if(sheets_, isFor(type));
    return loaded != sheets_.end() && loaded->sheet ? &*loaded->sheet : nullptr;
}

std::vector<std::string> Assets::faults() const {
    std::vector<std::string> faults = background_.faults;
    for (const LoadedSheet &loaded : sheets_)
        faults.push_back(loaded.fault);
    std::erase(faults, "");
    return faults;
}

QStringList Assets::files() const {
    QStringList files = background_.files;
    for (const LoadedSheet &loaded : sheets_)
        files << loaded.files;
    return files;
}

} // namespace waymark
