#pragma once

#include "editor/canvas/view_options.h"
#include "editor/render/assets.h"
#include "editor/render/route_painter.h"
#include "editor/tools/tool.h"

namespace waymark {

/// All that stays still while the preview plays. The view caches it, and paints again only what an edit touches.
class Backdrop {
public:
    Backdrop(const Workbench &bench, Assets &assets, const ViewOptions &options);

    /// Each returns the area that now looks different.
    [[nodiscard]] Bounds levelChanged(const Level &before, const Bounds &view);
    [[nodiscard]] Bounds followedChanged();

    void paint(QPainter &painter, const Bounds &view, const Bounds &area);
    [[nodiscard]] const RoutePainter &routes() const { return routes_; }

private:
    void paintRanges(QPainter &painter, const Bounds &area) const;

    const Document &document_;
    const Preview &preview_;
    const Siting &siting_;
    Assets &assets_;
    const ViewOptions &options_;
    RoutePainter routes_{true};
    std::shared_ptr<const Journey> paced_; ///< The journey that ticks and colours are for.
};

} // namespace waymark
