#include "editor/tools/tool.h"
#include "core/level/edits.h"
#include "core/level/point_edits.h"
#include "editor/tools/picking.h"

namespace waymark {

bool Tool::finish() {
    const bool active = gesture_.active();
    gesture_.commit();
    overlay_ = {};
    return active;
}

bool Tool::cancel() {
    const bool active = gesture_.active();
    gesture_.cancel();
    overlay_ = {};
    return active;
}

void Tool::insertPointAt(const LegHit &leg) {
    document().edit(tr("Insert Point"), [&](Level &level, Selection &selection) {
        Route &route = level.routes.edit(leg.start.route);
        const std::size_t added = insertPoint(route, leg.start.point, leg.t);
        if (route.navigate) // the click was on its way, not on the line between its points
            route.points.edit(added).moveTo(tidied(leg.place));
        selection = {.points = {{leg.start.route, added}}};
    });
}

} // namespace waymark
