#include "editor/formats/importing.h"

#include "core/level/edits.h"
#include "core/level/presets.h"
#include "core/navigation/cell_map.h"
#include "editor/formats/files.h"
#include "editor/formats/qt_values.h"

#include <QDir>
#include <QRegularExpression>

namespace waymark {
namespace {

/// Where an outline crosses a height, from left to right. The inside lies between each pair.
void findCrossings(std::span<const Vec2> outline, double y, std::vector<double> &crossings) {
    crossings.clear();
    Vec2 last = outline.back();
    for (const Vec2 next : outline) {
        if ((last.y > y) != (next.y > y))
            crossings.push_back(std::lerp(last.x, next.x, (y - last.y) / (next.y - last.y)));
        last = next;
    }
    std::ranges::sort(crossings);
}

} // namespace

bool Import::takes(Source::Role role, const std::string &name, bool byDefault) {
    const auto choice = options.chosen.find({role, name});
    return sources.try_emplace({role, name}, choice != options.chosen.end() ? choice->second : byDefault).first->second;
}

void Import::note(const std::string &what) {
    constexpr std::size_t mostNotes = 100;
    const std::string said = notes.size() < mostNotes ? what : "and more of the same";
    if (std::ranges::find(notes, said) == notes.end())
        notes.push_back(said);
}

QByteArray Import::readLinked(const QString &file) {
    linkedBytes.add(QFileInfo(file).size());
    return readLinkedFile(file);
}

Route &Import::addRoute(const std::string &name, std::span<const Cubic> legs, bool closed) {
    points.add(legs.size() - (closed ? 1 : 0));
    Route &route = addRoute(name, std::array{legs.front().from}, closed);
    std::vector<Waypoint> &waypoints = route.points.edit();
    for (const Cubic &leg : legs) {
        if (distance(leg.from, waypoints.back().position()) > 1e-4)
            waypoints.emplace_back().moveTo(tidied(leg.from));
        waypoints.back().out = tidied(leg.out);
        waypoints.emplace_back(Waypoint{.in = tidied(leg.in)}).moveTo(tidied(leg.to));
    }
    if (closed && distance(waypoints.front().position(), waypoints.back().position()) < 1e-4) {
        waypoints.front().in = waypoints.back().in;
        waypoints.pop_back();
    }
    return route;
}

Route &Import::addRoute(const std::string &name, std::span<const Vec2> places, bool closed) {
    points.add(places.size());
    std::vector<Waypoint> waypoints(places.size());
    for (std::size_t i = 0; i < places.size(); ++i)
        waypoints[i].moveTo(tidied(places[i]));
    return level.routes.edit().emplace_back(Route{name.empty() ? "route" : name, std::move(waypoints), closed});
}

Tower &Import::addTower(const std::string &kind, Vec2 place) {
    towers.add(1);
    const auto ready = readyTowerTypes();
    const auto mentioned = std::ranges::find_if(
        ready, [&](const TowerType &type) { return toQt(kind).contains(toQt(type.name), Qt::CaseInsensitive); });
    return level.towers.edit(
        waymark::addTower(level, (mentioned != ready.end() ? *mentioned : ready.front()).name, tidied(place)));
}

void Import::addWall(std::span<const Vec2> outline) {
    const double side = level.grid.cell;
    if (std::max(level.size.x, level.size.y) / side > limits::cellsPerSide)
        throw Error("", "", "its walls need more cells than the limit of 4096 x 4096");
    Bounds bounds;
    for (const Vec2 point : outline) {
        if (!(length(point) < 2 * limits::coordinate))
            throw Error("", "",
                        "a wall lies beyond the limit of " + groupedText(static_cast<std::size_t>(limits::coordinate)) +
                            " px");
        bounds.add(point);
    }
    if (bounds.min.x < -side / 2 || bounds.min.y < -side / 2)
        note("walls left of or above 0, 0 were left out");
    const Cell middle = cellAt(bounds.centre(), side);
    const Cell first = cellAt(bounds.min, side);
    const Cell last =
        cellAt({std::min(bounds.max.x, level.size.x - 1e-6), std::min(bounds.max.y, level.size.y - 1e-6)}, side);
    const bool small = std::min(bounds.size().x, bounds.size().y) < side;
    std::vector<std::string> &rows = level.grid.blocked.edit();
    const auto block = [&](int y, double fromColumn, double toColumn) {
        const auto column = [&](double x) {
            return static_cast<std::size_t>(std::clamp(x, 0.0, std::max(0.0, last.x + 1.0)));
        };
        const std::size_t from = column(fromColumn);
        const std::size_t to = column(toColumn);
        if (from >= to)
            return;
        wallSteps.add((to - from) / 8);
        rows.resize(std::max<std::size_t>(rows.size(), y + 1));
        rows[y].resize(std::max(rows[y].size(), to), '.');
        rows[y].replace(from, to - from, to - from, '#');
    };
    wallSteps.add(outline.size() * std::max(0, last.y + 1 - std::max(0, first.y)));
    std::vector<double> crossings;
    for (int y = std::max(0, first.y); y <= last.y; ++y) {
        findCrossings(outline, (y + 0.5) * side, crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2)
            block(y, std::ceil(crossings[i - 1] / side - 0.5), std::ceil(crossings[i] / side - 0.5));
        if (small && bounds.size().x < side)
            block(y, middle.x, middle.x + 1);
        else if (small && y == middle.y)
            block(y, first.x, last.x + 1);
    }
}

bool soundsLikeWalls(const std::string &name) {
    static const QRegularExpression words("wall|colli[sd]|block|obstacle|solid",
                                          QRegularExpression::CaseInsensitiveOption);
    return toQt(name).contains(words);
}

bool soundsLikeTowers(const std::string &name) {
    static const QRegularExpression words("tower|turret", QRegularExpression::CaseInsensitiveOption);
    return toQt(name).contains(words);
}

std::vector<Cubic> arcLegs(double from, double sweep) {
    // At 45 degrees a piece, a cubic is within four millionths of the radius.
    const int pieces = std::clamp(static_cast<int>(std::ceil(std::abs(sweep) / (std::numbers::pi / 4) - 1e-9)), 1, 8);
    const double handle = 4.0 / 3 * std::tan(sweep / pieces / 4);
    std::vector<Cubic> legs(pieces);
    for (int i = 0; i < pieces; ++i) {
        const Vec2 a = turnOf((from + sweep * i / pieces) / radiansPerDegree);
        const Vec2 b = turnOf((from + sweep * (i + 1) / pieces) / radiansPerDegree);
        legs[i] = {a, Vec2{-a.y, a.x} * handle, Vec2{b.y, -b.x} * handle, b};
    }
    return legs;
}

Cubic quadraticLeg(Vec2 from, Vec2 control, Vec2 to) {
    return {from, (control - from) * (2.0 / 3), (control - to) * (2.0 / 3), to};
}

} // namespace waymark
