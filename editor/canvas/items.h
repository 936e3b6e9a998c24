#pragma once

#include "core/level/limits.h"
#include "editor/canvas/view_options.h"
#include "editor/render/assets.h"
#include "editor/render/route_painter.h"
#include "editor/tools/tool.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>

namespace waymark {

/// What the items show. They only display: tools make the edits.
struct Stage {
    const Workbench &bench;
    Assets &assets;
    const RoutePainter &routes;
    const ViewOptions &options;
    const Tool *tool = nullptr;
};

/// One layer of the scene. An item for each unit or point would cost many times as much to keep in step.
class LayerItem : public QGraphicsItem {
public:
    using Painter = void (*)(QPainter &painter, const Stage &stage, const Bounds &area);

    LayerItem(const Stage &stage, Painter painter) : stage_(stage), painter_(painter) {
        setFlag(ItemUsesExtendedStyleOption);
    }

    [[nodiscard]] static QRectF everywhere() { return toQt(Bounds::around({}, {}).grown(1.5 * limits::coordinate)); }
    [[nodiscard]] QRectF boundingRect() const override { return everywhere(); }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget * /*widget*/) override {
        painter_(*painter, stage_, toBounds(option->exposedRect));
    }

private:
    const Stage &stage_;
    Painter painter_;
};

// The layers, from the bottom up.
/// Lit ranges, selected routes and the ring round the followed unit.
void paintHighlights(QPainter &painter, const Stage &stage, const Bounds &area);
/// Waypoints, and tags for what they do.
void paintIdlePoints(QPainter &painter, const Stage &stage, const Bounds &area);
void paintActorLayer(QPainter &painter, const Stage &stage, const Bounds &area);
/// Those of selected routes, with their handles, which no unit may hide.
void paintActivePoints(QPainter &painter, const Stage &stage, const Bounds &area);
/// The direction sectors, the dx, dy triangle and the towers' aims.
void paintGeometry(QPainter &painter, const Stage &stage, const Bounds &area);
void paintToolOverlay(QPainter &painter, const Stage &stage, const Bounds &area);

} // namespace waymark
