#pragma once

#include "core/geometry/cubic.h"
#include "core/level/level.h"
#include "core/level/limits.h"
#include "core/level/tally.h"

#include <QString>

#include <map>
#include <span>

namespace waymark {

/// A layer, or a kind of object, in another program's file, and what it could become here.
struct Source {
    enum class Role : std::uint8_t { Routes, Walls, Towers };

    Role role = Role::Routes;
    std::string name;

    auto operator<=>(const Source &) const = default;
};

struct ImportOptions {
    std::map<Source, bool> chosen; ///< Any that is not here gets its default.
    std::string level;             ///< For a project of several. Without it, the first that has routes.
};

/// A file being read: what its reader is given, and what it has found.
struct Import {
    QString path;
    std::string_view text;
    ImportOptions options;

    Level level;
    std::vector<std::string> notes;  ///< What could not be carried over.
    std::map<Source, bool> sources;  ///< All that there is to choose from, and whether it was taken.
    std::vector<std::string> levels; ///< Of a project.
    Level lastExported;              ///< For a map that Waymark wrote, the level as it was then.
    std::size_t digest = 0;          ///< Of the bytes read.
    Tally linkedBytes{limits::fileBytes, "bytes in linked files"};
    Tally points{limits::points, "points"};
    Tally towers{limits::towers, "towers"};
    Tally wallSteps{16 * limits::mapCells, "steps to fill its walls"};

    /// Lists a source, and says whether to take it.
    bool takes(Source::Role role, const std::string &name, bool byDefault);
    void note(const std::string &what);
    /// A file that this one names. All of them together have the limit of one.
    [[nodiscard]] QByteArray readLinked(const QString &file);
    /// Names are made unique afterwards. Legs that do not meet are joined by straight ones.
    Route &addRoute(const std::string &name, std::span<const Cubic> legs, bool closed);
    Route &addRoute(const std::string &name, std::span<const Vec2> places, bool closed);
    /// Of the ready-made type that `kind` mentions, or else an arrow tower.
    Tower &addTower(const std::string &kind, Vec2 place);
    /// Blocks each cell whose centre is in the polygon. One thinner than a cell still makes a wall.
    void addWall(std::span<const Vec2> outline);
};

// What a name suggests that a layer or an object is for.
[[nodiscard]] bool soundsLikeWalls(const std::string &name);
[[nodiscard]] bool soundsLikeTowers(const std::string &name);

/// Cubics for an arc of the unit circle, from an angle through a sweep, both in radians.
[[nodiscard]] std::vector<Cubic> arcLegs(double from, double sweep);
[[nodiscard]] Cubic quadraticLeg(Vec2 from, Vec2 control, Vec2 to);

} // namespace waymark
