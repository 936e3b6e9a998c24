#pragma once

#include "editor/canvas/backdrop.h"
#include "editor/canvas/items.h"
#include "editor/canvas/panning_view.h"

namespace waymark {

/// Shows the level in motion, and hands the mouse and keys to the tool in use.
class Canvas : public PanningView {
    Q_OBJECT
public:
    Canvas(Workbench &bench, Assets &assets, Tool &tool);

    [[nodiscard]] Tool &tool() const { return *tool_; }
    void setTool(Tool &tool);
    [[nodiscard]] const ViewOptions &options() const { return options_; }
    void setOptions(const ViewOptions &options);
    /// None while the pointer is elsewhere.
    [[nodiscard]] std::optional<Pointer> pointer() const;

    void fitLevel();
    void repaintBackdrop();
    /// Brings the tool's overlay, cursor and hint up to date after something other than the mouse has acted on it.
    void refreshTool();

Q_SIGNALS:
    /// The pointer, the overlay or the hint.
    void toolChanged();
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    enum class Button : std::uint8_t { Up, Pressed, Dragging, Panning };
    enum class SpaceBar : std::uint8_t { Up, Held, UsedToPan };

    Pointer track(const QMouseEvent &event);
    void carryOn();
    void showTool();
    void showFrame();
    void invalidate(const Bounds &area);
    void nudge(Vec2 way, bool byCell);

    Workbench &bench_;
    ViewOptions options_;
    Backdrop backdrop_;
    Stage stage_;
    Tool *tool_;
    QGraphicsScene scene_;
    std::optional<QPointF> screenPointer_;
    Qt::KeyboardModifiers modifiers_;
    QPointF pressedAt_;
    Button button_ = Button::Up;
    SpaceBar space_ = SpaceBar::Up;
    RoutePainter::Detail paintedDetail_ = RoutePainter::Detail::Fine;
};

} // namespace waymark
