#pragma once

#include <cstddef>

/// Past these a level is refused, so that no file can take unbounded time or memory.
namespace waymark::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
inline constexpr std::size_t nesting = 100;
inline constexpr std::size_t values = 20'000'000; ///< In JSON, or in one list of numbers.
inline constexpr std::size_t markup = 5'000'000;  ///< Elements and attributes, and the cells of a table.
inline constexpr std::size_t listItems = 1'000'000;
inline constexpr double coordinate = 1e7;
inline constexpr std::size_t points = 1'000'000;
inline constexpr std::size_t units = 1'000'000;
inline constexpr std::size_t towers = 100'000;
inline constexpr std::size_t cellsPerSide = 4096;
inline constexpr std::size_t mapCells = 4 * cellsPerSide * cellsPerSide; ///< In all the layers of a map.
inline constexpr std::size_t picturePixels = std::size_t{8192} * 8192;
inline constexpr double seconds = 24 * 60 * 60;
inline constexpr double shortestPeriod = 0.001;
inline constexpr std::size_t events = 50'000'000;
/// For numbers with no limit of their own, so that their products stay finite.
inline constexpr double anyNumber = 1e18;

} // namespace waymark::limits
