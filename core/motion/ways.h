#pragma once

#include "core/level/level.h"
#include "core/navigation/navigator.h"

namespace waymark {

/// The level's walls alone. Its size must be within the limit of cells.
[[nodiscard]] Terrain wallsOf(const Level &level);
/// Round walls and towers. Throws an Error if the level has more cells than the limit.
[[nodiscard]] Navigator navigatorOf(const Level &level, double radius);

/// A route as it is walked: as drawn, or for a `navigate` route with the turns of the ways found between its points.
struct WalkedRoute {
    Route route;
    WayStatus status = WayStatus::Found; ///< The worst of its legs.
    /// Where each drawn point is in `route`. Empty if they are all there is.
    std::vector<std::size_t> drawnPoints;

    [[nodiscard]] std::size_t indexOfDrawn(std::size_t point) const {
        if (drawnPoints.empty())
            return point;
        return point < drawnPoints.size() ? drawnPoints[point] : route.points.size();
    }
    /// The drawn leg that a walked one is part of.
    [[nodiscard]] std::size_t drawnLegOf(std::size_t leg) const {
        return drawnPoints.empty()
                   ? leg
                   : static_cast<std::size_t>(std::ranges::upper_bound(drawnPoints, leg) - drawnPoints.begin() - 1);
    }
    bool operator==(const WalkedRoute &) const = default;
};

/// One for each route of a valid level. Ways are for the widest unit on the route, with every tower standing.
[[nodiscard]] std::vector<WalkedRoute> walkedRoutes(const Level &level);

} // namespace waymark
