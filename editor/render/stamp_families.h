#pragma once

#include <cstdint>

namespace waymark {

/// Keeps the stamps of different painters apart.
enum StampFamily : std::uint8_t {
    LitterStamp,
    WallStamp,
    MissingStamp,
    FigureStamp,
    SheetStamp,
    ChillStamp,
    HealthStamp,
    BaseStamp,
    TurretStamp,
    StarStamp,
    BulletStamp,
    FlashStamp,
    PointStamp,
};

} // namespace waymark
