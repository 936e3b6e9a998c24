#include "editor/panels/timeline.h"

#include "core/level/limits.h"
#include "editor/render/colors.h"

#include <QMouseEvent>

#include <utility>

namespace waymark {

Timeline::Timeline(Document &document, Preview &preview)
    : document_(document), preview_(preview), playback_(preview.playback()), gesture_(document) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr("Drag to scrub · drag a bar to move a spawn · Shift+drag sets a loop, Shift+click clears it · "
                    "wheel zooms · middle-drag pans"));
    setMouseTracking(true);
    setMinimumHeight(104);
    connect(&preview, &Preview::frameChanged, this, &Timeline::followPlayhead);
    connect(&preview, &Preview::runChanged, this, &Timeline::redraw);
    connect(&preview, &Preview::followedChanged, this, &Timeline::redraw);
    connect(&playback_, &Playback::settingsChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::replaced, this, [this] { showSpan(0, infinity); });
}

void Timeline::setShowsKeyframes(bool shows) {
    keyframes_ = shows;
    redraw();
}

Interval Timeline::shown() const {
    return frozen_.value_or(zoomed_.value_or(Interval{0, std::max(1.0, playback_.duration())}));
}

void Timeline::showSpan(double begin, double seconds) {
    const double whole = std::max(1.0, playback_.duration());
    seconds = std::clamp(seconds, 0.1, whole);
    begin = std::clamp(begin, 0.0, whole - seconds);
    zoomed_ = seconds < whole ? std::optional(Interval{begin, begin + seconds}) : std::nullopt;
    redraw();
}

void Timeline::followPlayhead() {
    const Interval span = shown();
    if (const double time = playback_.time(); zoomed_ && drag_ == Drag::None && (time < span.begin || time > span.end))
        showSpan(time - (span.end - span.begin) / 10, span.end - span.begin);
    update();
}

void Timeline::redraw() {
    picture_ = {};
    update();
}

void Timeline::changeEvent(QEvent *event) {
    QWidget::changeEvent(event);
    redraw();
}

void Timeline::drawChart(const TimelineChart &drawn) {
    picture_ = QPixmap(size() * devicePixelRatio());
    picture_.setDevicePixelRatio(devicePixelRatio());
    picture_.fill(palette().base().color());
    QPainter painter(&picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    drawn.paintRuler(painter, palette());
    drawn.paintBars(painter, palette(), document_.level(), document_.selection().spawns);
    painter.setOpacity(preview_.current() ? 1 : 0.35); // outdated, until the new run is ready
    if (const auto unit = preview_.followed())
        (drawn.*(keyframes_ ? &TimelineChart::paintKeyframes : &TimelineChart::paintUnit))(painter, palette(),
                                                                                           preview_.run(), *unit);
    drawn.paintMarks(painter, preview_.run());
}

void Timeline::paintEvent(QPaintEvent * /*event*/) {
    const TimelineChart drawn = chart();
    if (picture_.size() != size() * devicePixelRatio())
        drawChart(drawn);
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (const auto &loop = playback_.loop()) {
        const QRectF span =
            QRectF(QPointF(drawn.xAt(loop->begin), 0), QPointF(drawn.xAt(loop->end), height())) & rect();
        painter.fillRect(span, colors::faded(colors::highlight, 0.14));
        painter.fillRect(QRectF(span.topLeft(), QSizeF(span.width(), 3)), colors::highlight);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    const double bottom = height();
    painter.drawPolygon(QPolygonF({{-5, 0}, {5, 0}, {0.8, 6}, {0.8, bottom}, {-0.8, bottom}, {-0.8, 6}})
                            .translated(drawn.xAt(playback_.time()), 0));
}

void Timeline::mousePressEvent(QMouseEvent *event) {
    if (drag_ != Drag::None || event->button() == Qt::RightButton)
        return;
    pressedTime_ = chart().timeAt(event->position().x());
    const auto spawn = chart().spawnAt(event->position());
    if (event->button() == Qt::MiddleButton) {
        drag_ = Drag::Pan;
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        drag_ = Drag::Loop;
    } else if (spawn) {
        drag_ = Drag::Spawn;
        spawn_ = *spawn;
        frozen_ = shown();
        document_.select({.spawns = {spawn_}});
        gesture_.begin(tr("Move Spawn"));
        return;
    } else {
        drag_ = Drag::Scrub;
        resumes_ = playback_.playing();
        playback_.setPlaying(false);
    }
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event) {
    const double time = chart().timeAt(event->position().x());
    switch (drag_) {
    case Drag::None:
        return setCursor(chart().spawnAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    case Drag::Scrub:
        return playback_.seek(time);
    case Drag::Loop:
        return playback_.setLoop(Interval{std::max(0.0, std::min(time, pressedTime_)), std::max(time, pressedTime_)});
    case Drag::Pan:
        return showSpan(shown().begin + pressedTime_ - time, shown().end - shown().begin);
    case Drag::Spawn:
        gesture_.preview([&](Level &level, Selection &) {
            double &start = level.spawns.edit(spawn_).start;
            start = std::clamp(std::round((start + time - pressedTime_) * 10) / 10, 0.0, limits::seconds);
        });
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent * /*event*/) {
    if (std::exchange(drag_, Drag::None) == Drag::Scrub && resumes_)
        playback_.setPlaying(true);
    gesture_.commit();
    frozen_.reset();
    redraw();
}

void Timeline::wheelEvent(QWheelEvent *event) {
    const Interval span = shown();
    const double factor = std::pow(1.25, -event->angleDelta().y() / 120.0);
    const double about = chart().timeAt(event->position().x());
    const double slide = (span.end - span.begin) * event->angleDelta().x() / 1200;
    showSpan(about - (about - span.begin) * factor - slide, (span.end - span.begin) * factor);
}

} // namespace waymark
