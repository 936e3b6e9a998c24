#include "editor/canvas/canvas.h"

#include "core/level/edits.h"
#include "core/level/fragment.h"
#include "editor/render/colors.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <utility>

namespace waymark {

Canvas::Canvas(Workbench &bench, Assets &assets, Tool &tool)
    : bench_(bench), backdrop_(bench, assets, options_), stage_{bench, assets, backdrop_.routes(), options_, &tool},
      tool_(&tool) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.setSceneRect(LayerItem::everywhere());
    for (const LayerItem::Painter layer :
         {paintHighlights, paintIdlePoints, paintActorLayer, paintActivePoints, paintGeometry, paintToolOverlay})
        scene_.addItem(new LayerItem(stage_, layer));
    setScene(&scene_);
    setInteractive(false);
    setAcceptDrops(false); // the window takes them
    setCacheMode(CacheBackground);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Canvas"));
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&bench.document, &Document::changed, this, [this](const Level &before) {
        invalidate(backdrop_.levelChanged(before, visibleArea()));
        viewport()->update();
    });
    connect(&bench.document, &Document::replaced, this, &Canvas::fitLevel);
    connect(&bench.document, &Document::settled, this, &Canvas::refreshTool, Qt::QueuedConnection);
    connect(&bench.siting, &Siting::heatChanged, this, &Canvas::repaintBackdrop);
    connect(&bench.siting, &Siting::heatChanged, this, &Canvas::refreshTool, Qt::QueuedConnection);
    connect(&bench.siting, &Siting::forecastReady, this, &Canvas::refreshTool, Qt::QueuedConnection);
    connect(&bench.preview, &Preview::frameChanged, this, &Canvas::showFrame);
}

void Canvas::setTool(Tool &tool) {
    if (&tool == tool_)
        return;
    tool_->finish();
    tool_->cancel();
    tool_->setInUse(false);
    stage_.tool = tool_ = &tool;
    tool.setInUse(true);
    button_ = Button::Up;
    refreshTool();
}

void Canvas::setOptions(const ViewOptions &options) {
    options_ = options;
    repaintBackdrop();
    showFrame();
}

std::optional<Pointer> Canvas::pointer() const {
    return screenPointer_ ? std::optional(Pointer{placeAt(*screenPointer_), modifiers_, 1 / zoom()}) : std::nullopt;
}

void Canvas::fitLevel() {
    const Level &level = bench_.document.level();
    fit(boundsOf(level, everythingIn(level)).add(stage_.assets.areaOf(level)));
}

void Canvas::repaintBackdrop() {
    resetCachedContent();
    viewport()->update();
}

void Canvas::refreshTool() {
    if (const auto at = pointer(); !at)
        tool_->leave();
    else if (button_ == Button::Up)
        tool_->hover(*at);
    showTool();
}

/// The pointer has moved or a modifier has changed.
void Canvas::carryOn() {
    if (const auto at = pointer(); at && button_ == Button::Dragging)
        tool_->drag(*at);
    refreshTool();
}

void Canvas::showTool() {
    const bool pans = button_ == Button::Panning;
    viewport()->setCursor(pans ? Qt::ClosedHandCursor
                               : (space_ != SpaceBar::Up ? Qt::OpenHandCursor : tool_->overlay().cursor));
    viewport()->update();
    Q_EMIT toolChanged();
}

void Canvas::showFrame() {
    invalidate(backdrop_.followedChanged());
    if (const UnitView *unit = bench_.preview.followedView();
        unit != nullptr && options_.follow && button_ == Button::Up)
        centreOn(unit->motion.position);
    if (tool_->followsTime())
        QMetaObject::invokeMethod(this, &Canvas::carryOn, Qt::QueuedConnection);
    viewport()->update();
}

void Canvas::invalidate(const Bounds &area) {
    constexpr double widestLabel = 60;
    if (area.overlaps(visibleArea().grown(widestLabel / zoom())))
        invalidateScene(toQt(area.grown(widestLabel / zoom())) & toQt(visibleArea().grown(1 / zoom())),
                        QGraphicsScene::BackgroundLayer);
}

void Canvas::drawBackground(QPainter *painter, const QRectF &rect) {
    painter->fillRect(rect, palette().dark());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(font());
    backdrop_.paint(*painter, visibleArea(), toBounds(rect));
    // Panning paints only new strips, which must not differ in detail from the rest.
    if (const auto detail = backdrop_.routes().detailFor(visibleArea());
        std::exchange(paintedDetail_, detail) != detail)
        QMetaObject::invokeMethod(this, &Canvas::repaintBackdrop, Qt::QueuedConnection);
}

void Canvas::drawForeground(QPainter *painter, const QRectF & /*rect*/) {
    const Level &level = bench_.document.level();
    if (!level.routes.empty() || !level.towers.empty() || !level.grid.blocked.empty() ||
        !bench_.preview.frame().units.empty() || !tool_->overlay().line.empty())
        return;
    const SavedPainter saved(*painter);
    painter->setWorldTransform({});
    QRectF card(0, 0, 420, 112);
    card.moveCenter(QRectF(viewport()->rect()).center());
    painter->setPen(Qt::NoPen);
    painter->setBrush(colors::faded(colors::ink, 0.7));
    painter->drawRoundedRect(card, 12, 12);
    painter->setPen(colors::paper);
    painter->drawText(card.adjusted(0, 52, 0, 0), Qt::AlignHCenter,
                      tr("F draws one freehand, and T places a tower.\nDrop a picture here to draw over it."));
    QFont heading = font();
    heading.setPixelSize(17);
    heading.setBold(true);
    painter->setFont(heading);
    painter->drawText(card.adjusted(0, 20, 0, 0), Qt::AlignHCenter, tr("Press P and click to draw a route"));
}

Pointer Canvas::track(const QMouseEvent &event) {
    screenPointer_ = event.position();
    modifiers_ = event.modifiers();
    return {placeAt(event.position()), modifiers_, 1 / zoom()};
}

void Canvas::mousePressEvent(QMouseEvent *event) {
    const Pointer at = track(*event);
    if (button_ != Button::Up)
        return;
    pressedAt_ = event->position();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && space_ != SpaceBar::Up)) {
        button_ = Button::Panning;
        space_ = space_ == SpaceBar::Up ? space_ : SpaceBar::UsedToPan;
    } else if (event->button() == Qt::LeftButton) {
        button_ = Button::Pressed;
        if (event->type() == QEvent::MouseButtonDblClick)
            tool_->doubleClick(at);
        else
            tool_->press(at);
    } else if (event->button() == Qt::RightButton && !tool_->finish()) {
        tool_->pointOut(at);
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    }
    showTool();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event) {
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent *event) {
    constexpr double slip = 4;
    track(*event);
    if (button_ == Button::Panning)
        panBy(event->position().toPoint() - std::exchange(pressedAt_, event->position()).toPoint());
    if (button_ == Button::Pressed && (event->position() - pressedAt_).manhattanLength() > slip)
        button_ = Button::Dragging;
    carryOn();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event) {
    const Pointer at = track(*event);
    if (button_ != Button::Panning && event->button() != Qt::LeftButton)
        return;
    if (const Button was = std::exchange(button_, Button::Up); was == Button::Pressed || was == Button::Dragging)
        tool_->release(at);
    refreshTool();
}

void Canvas::leaveEvent(QEvent * /*event*/) {
    if (button_ != Button::Up)
        return;
    screenPointer_.reset();
    tool_->leave();
    showTool();
}

bool Canvas::event(QEvent *event) {
    // Space plays or pauses as it comes up, unless it was held to pan, so the menu's shortcut must not have it.
    if (const auto *key = dynamic_cast<QKeyEvent *>(event);
        key != nullptr && key->type() == QEvent::ShortcutOverride && key->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        resetCachedContent();
    return PanningView::event(event);
}

void Canvas::keyPressEvent(QKeyEvent *event) {
    modifiers_ = event->modifiers();
    switch (const int key = event->key()) {
    case Qt::Key_Space:
        space_ = space_ == SpaceBar::Up ? SpaceBar::Held : space_;
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        tool_->finish();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        nudge({key == Qt::Key_Left ? -1.0 : 1.0, 0}, modifiers_.testFlag(Qt::ShiftModifier));
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudge({0, key == Qt::Key_Up ? -1.0 : 1.0}, modifiers_.testFlag(Qt::ShiftModifier));
        break;
    default:
        event->ignore();
    }
    carryOn();
}

void Canvas::keyReleaseEvent(QKeyEvent *event) {
    modifiers_ = event->modifiers();
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat() &&
        std::exchange(space_, SpaceBar::Up) == SpaceBar::Held)
        bench_.preview.playback().setPlaying(!bench_.preview.playback().playing());
    carryOn();
}

void Canvas::focusOutEvent(QFocusEvent *event) {
    space_ = SpaceBar::Up;
    PanningView::focusOutEvent(event);
}

void Canvas::nudge(Vec2 way, bool byCell) {
    if (bench_.document.selection().empty())
        return;
    bench_.document.edit(tr("Move"), [&](Level &level, Selection &selection) {
        applyTransform(level, selection, {.shift = way * (byCell ? level.grid.cell : 1)});
    });
}

} // namespace waymark
