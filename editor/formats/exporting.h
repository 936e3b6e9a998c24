#pragma once

#include "core/analysis/keyframes.h"

#include "core/level/phrase.h"
#include <QString>

namespace waymark {

/// A level being written in another program's format: what its writer is given, and what it could not keep.
struct Export {
    Level level; ///< Its `navigate` routes have been replaced by their ways.
    QString path;
    std::size_t route = 0; ///< For formats that hold only one.
    std::vector<std::string> notes;
    std::vector<QString> companions; ///< Resources to put beside the file, unless they are there.

    /// Each throws an Error if there is none, and notes the others.
    [[nodiscard]] const Route &onlyRoute();
    [[nodiscard]] const Spawn &onlySpawn();
    /// Notes those of the level's features that a format of bare shapes cannot hold.
    void noteShapeOnly(bool keepsSpeeds);
    /// Notes those that a format of baked motion cannot hold.
    void noteMotionOnly(bool keepsEvents);
};

/// A spawn's motion, left alone by towers: its way in, and then one period of whatever repeats.
struct BakedSpawn {
    Journey journey;
    double duration = 0;
    std::optional<double> loopFrom;

    /// Throws an Error if it is longer than the limit.
    BakedSpawn(const Level &level, const Spawn &spawn);
    /// Times in the result count from the beginning of `during`.
    [[nodiscard]] Keyframes keys(Interval during) const;
    [[nodiscard]] Keyframes keys() const { return keys({0, duration}); }
};

/// The route as straight legs within 0.05 px. Each place comes with the drawn leg that starts at or runs through it.
/// A closed route does not repeat its first point.
[[nodiscard]] std::vector<std::pair<Vec2, std::size_t>> flattened(const Route &route);

/// To a millionth, as exports write their numbers.
[[nodiscard]] std::string num(double value);

/// Appends `item`, after `separator` unless it is the first.
inline void addTo(std::string &list, std::string_view separator, const std::string &item) {
    list.append(list.empty() ? "" : separator).append(item);
}

} // namespace waymark
