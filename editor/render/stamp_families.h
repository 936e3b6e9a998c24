#pragma once

#include <cstdint>

namespace waymark {

/// Keeps the stamps of different painters apart.
enum StampFamily : std::uint8_t {
    PlantStamp,
    MissingStamp,
    FigureStamp,
    SheetStamp,
    ChillStamp,
    BaseStamp,
    TurretStamp,
    BulletStamp,
    FlashStamp,
    PointStamp,
};

} // namespace waymark
