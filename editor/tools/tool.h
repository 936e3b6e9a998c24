#pragma once

#include "editor/document/preview.h"
#include "editor/document/siting.h"
#include "editor/tools/snapping.h"

#include <QCoreApplication>

namespace waymark {

struct LegHit;

/// What tools work on and with.
struct Workbench {
    Document &document;
    Preview &preview;
    Siting &siting;
    Snapping snapping;
    std::string towerType = "arrow"; ///< What the Tower tool places: one of the level's types, or a ready-made one.
};

/// What a tool wants drawn over the level. The canvas draws it, so that tools need no painter.
struct Overlay {
    std::vector<Vec2> line;
    std::vector<Vec2> trial; ///< A way that is not taken yet.
    bool warns = false;      ///< The trial does not get there.
    std::optional<Bounds> box;
    std::optional<Vec2> plus;         ///< Where a point can be inserted.
    std::optional<Vec2> ring;         ///< Round what a click would take.
    std::optional<std::size_t> tower; ///< Whose range is lit.
    std::optional<Vec2> ghostTower;
    QString tag;
    Vec2 tagPlace;
    Qt::CursorShape cursor = Qt::ArrowCursor;
};

/// One use of the left mouse button, as a small state machine.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)
public:
    explicit Tool(Workbench &bench) : bench_(bench), gesture_(bench.document) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// Its gestures, for the status bar.
    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] const Overlay &overlay() const { return overlay_; }

    /// Whether its overlay changes as the preview plays.
    [[nodiscard]] virtual bool followsTime() const { return false; }
    /// It has been taken up, or put down.
    virtual void setInUse(bool /*inUse*/) {}
    virtual void hover(const Pointer &pointer) = 0;
    virtual void press(const Pointer &pointer) = 0;
    /// Comes only once the pointer has left the place of the press, so that a click never nudges.
    virtual void drag(const Pointer & /*pointer*/) {}
    virtual void release(const Pointer & /*pointer*/) { gesture_.commit(); }
    virtual void doubleClick(const Pointer &pointer) { press(pointer); }
    /// A right-click, before its menu opens.
    virtual void pointOut(const Pointer & /*pointer*/) {}
    virtual void leave() { overlay_ = {}; }

    // Each returns false if there was no gesture for it to act on.
    virtual bool finish();
    virtual bool cancel();
    virtual bool takeBack() { return cancel(); }

protected:
    [[nodiscard]] Workbench &bench() const { return bench_; }
    [[nodiscard]] Document &document() const { return bench_.document; }
    [[nodiscard]] const Level &level() const { return bench_.document.level(); }
    [[nodiscard]] Gesture &gesture() { return gesture_; }
    [[nodiscard]] const Gesture &gesture() const { return gesture_; }
    void insertPointAt(const LegHit &leg);
    void show(Overlay overlay) { overlay_ = std::move(overlay); }

private:
    Workbench &bench_;
    Gesture gesture_;
    Overlay overlay_;
};

} // namespace waymark
