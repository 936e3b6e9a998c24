#include "core/combat/run.h"

namespace waymark {

std::size_t placeInSpawn(const Run &run, UnitId unit) {
    return std::ranges::count(std::span(run.units).first(unit), run.units[unit].spawn, &Unit::spawn);
}

std::optional<UnitId> unitInSpawn(const Run &run, std::size_t spawn, std::size_t place) {
    for (UnitId unit = 0; unit < run.units.size(); ++unit)
        if (run.units[unit].spawn == spawn && place-- == 0)
            return unit;
    return std::nullopt;
}

} // namespace waymark
