#include "editor/panels/timeline_chart.h"

#include "core/analysis/keyframes.h"
#include "core/combat/events.h"
#include "core/level/text.h"
#include "editor/document/readouts.h"
#include "editor/render/colors.h"
#include "editor/render/painting.h"

#include <QObject>

namespace waymark {
namespace {

constexpr double rulerHeight = 18;

double tickStep(double leastSeconds) {
    constexpr std::array steps{0.01, 0.02, 0.05, 0.1,   0.2,   0.5,   1.0,    2.0,    5.0,
                               10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 14400.0};
    return *std::lower_bound(steps.begin(), steps.end() - 1, leastSeconds);
}

} // namespace

TimelineChart::TimelineChart(const Level &level, QSizeF size, Interval shown)
    : size_(size), shown_(shown),
      pixelsPerSecond_(std::max(1.0, size.width() - 2 * inset) / (shown.end - shown.begin)) {
    marks_ = {0, size.height() - 14, size.width(), 10};
    band_ = {0, marks_.top() - 16, size.width(), 13};
    graph_ = {0, rulerHeight + 4, size.width(), 0};
    layOutBars(level);
    graph_.setBottom(band_.top() - 3);
}

void TimelineChart::layOutBars(const Level &level) {
    constexpr std::size_t mostBars = 200;
    constexpr double leastWidth = 44;
    std::vector<std::size_t> laneOf;
    std::vector<std::vector<QRectF>> lanes;
    for (std::size_t i = 0; i < std::min(level.spawns.size(), mostBars); ++i) {
        const Spawn &spawn = level.spawns[i];
        const QRectF span(xAt(spawn.start), 0,
                          std::clamp((spawn.count - 1) * spawn.interval * pixelsPerSecond_, leastWidth, 1e7), 1);
        const auto free = std::ranges::find_if(lanes, [&](const auto &lane) {
            return std::ranges::none_of(lane, [&](const QRectF &other) { return other.intersects(span); });
        });
        laneOf.push_back(static_cast<std::size_t>(free - lanes.begin()));
        (free == lanes.end() ? lanes.emplace_back() : *free).push_back(span);
        bars_.push_back({i, span});
    }
    const auto laneCount = static_cast<double>(lanes.size());
    const double pitch = std::min(16.0, (band_.top() - graph_.top()) * 0.5 / std::max(1.0, laneCount));
    for (Bar &bar : bars_)
        bar.rect = {bar.rect.left(), rulerHeight + pitch * static_cast<double>(laneOf[bar.spawn]), bar.rect.width(),
                    pitch * 0.88};
    graph_.moveTop(graph_.top() + pitch * laneCount);
}

std::optional<std::size_t> TimelineChart::spawnAt(QPointF point) const {
    const auto bar = std::ranges::find_if(bars_, [&](const Bar &b) { return b.rect.contains(point); });
    return bar == bars_.end() ? std::nullopt : std::optional(bar->spawn);
}

void TimelineChart::paintRuler(QPainter &painter, const QPalette &palette) const {
    const double step = tickStep(64 / pixelsPerSecond_);
    for (auto tick = static_cast<int>(shown_.begin / step); xAt(tick * step) < size_.width(); ++tick) {
        const double x = std::round(xAt(tick * step));
        painter.fillRect(QRectF(x, 4, 1, size_.height() - 8), palette.midlight());
        painter.setPen(palette.placeholderText().color());
        if (x + 40 < size_.width())
            painter.drawText(QPointF(x + 4, 13), shown_.end < 120 ? toQt(roundedText(tick * step, 2)) + " s"
                                                                  : clockText(tick * step, step < 1 ? 2 : 0));
    }
}

void TimelineChart::paintBars(QPainter &painter, const QPalette &palette, const Level &level,
                              const std::set<std::size_t> &selected) const {
    for (const Bar &bar : bars_) {
        const Spawn &spawn = level.spawns[bar.spawn];
        const bool lit = selected.contains(bar.spawn);
        const QRectF rect = bar.rect & QRectF(-8, 0, size_.width() + 16, size_.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(lit ? palette.highlight() : palette.alternateBase());
        painter.drawRoundedRect(rect, 3, 3);
        const QString name = spawnTitle(spawn);
        painter.setPen(palette.color(lit ? QPalette::HighlightedText : QPalette::Text));
        if (rect.height() >= 10)
            painter.drawText(
                rect.adjusted(5, -2, 0, 2), Qt::AlignVCenter | Qt::TextSingleLine,
                painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(rect.width()) - 6));
    }
}

void TimelineChart::paintUnit(QPainter &painter, const QPalette &palette, const Run &run, UnitId id) const {
    const Unit &unit = run.units[id];
    const Trajectory trajectory = run.trajectoryOf(unit);
    const auto column = [&](double time) { return static_cast<int>(std::clamp(xAt(time), 0.0, size_.width())); };
    const int first = column(unit.clock.born());
    const int last = column(std::min(unit.gone, run.duration));
    if (first >= last)
        return;

    double topSpeed = 0;
    for (const Journey::Stage &stage : trajectory.journey.stages())
        topSpeed = std::max(topSpeed, stage.trip.topSpeed());
    for (const auto &earlier : trajectory.journey.earlier())
        topSpeed = std::max(topSpeed, earlier->stages().back().trip.topSpeed());
    QPolygonF graph;
    graph << QPointF(first, graph_.bottom());
    int runStart = first;
    MotionState state = trajectory.at(std::max(timeAt(first), unit.clock.born()));
    for (int x = first; x <= last; ++x) {
        const Direction before = state.direction;
        state = trajectory.at(std::max(timeAt(x), unit.clock.born()));
        const QPointF point(x, graph_.bottom() - graph_.height() * state.speed / std::max(1.0, topSpeed));
        if (graph.size() > 2 && graph.back().y() == point.y() && graph.end()[-2].y() == point.y())
            graph.removeLast();
        graph << point;
        // A column at a time, as Qt fills a polygon of a thousand peaks slowly.
        painter.fillRect(QRectF(point, QPointF(x + 1, graph_.bottom())).toRect(),
                         colors::faded(palette.link().color(), 0.13));
        if (state.direction == before && x < last)
            continue;
        const QRectF piece(runStart, band_.top(), x - runStart, band_.height());
        painter.fillRect(piece, colors::ofDirection(before));
        painter.setPen(colors::ink);
        if (piece.width() >= 9)
            painter.drawText(piece, Qt::AlignCenter | Qt::TextDontClip, QString::number(codeOf(before)));
        runStart = x;
    }
    graph << QPointF(last, graph_.bottom());
    painter.setPen(QPen(palette.link().color(), 0));
    painter.setRenderHint(QPainter::Antialiasing, graph.size() < 400);
    painter.drawPolyline(graph);
    painter.setRenderHint(QPainter::Antialiasing);
    const QString caption =
        QObject::tr("speed of %1, up to %2").arg(toQt(run.typeOf(unit).name), figureText(topSpeed, 0, "px/s"));
    const QRectF box = painter.boundingRect(graph_.adjusted(0, 0, -inset - 6, -2),
                                            Qt::AlignRight | Qt::AlignBottom | Qt::TextSingleLine, caption);
    painter.fillRect(box.adjusted(-3, 0, 3, 0), colors::faded(palette.base().color(), 0.85));
    painter.drawText(box, Qt::TextSingleLine | Qt::TextDontClip, caption);

    constexpr std::size_t mostFlags = 500;
    painter.setPen(palette.text().color());
    double labelledTo = -infinity;
    for (const Event &event : pointEventsOf(run, id, mostFlags)) {
        const double x = std::round(xAt(event.time));
        painter.fillRect(QRectF(x, graph_.top(), 1, graph_.height()), palette.placeholderText());
        if (const QString label = "⚑ " + toQt(event.name); x > labelledTo) {
            painter.drawText(QPointF(x + 2, graph_.top() + 11), label);
            labelledTo = x + painter.fontMetrics().horizontalAdvance(label) + 6;
        }
    }
}

void TimelineChart::paintKeyframes(QPainter &painter, const QPalette &palette, const Run &run, UnitId id) const {
    const Unit &unit = run.units[id];
    const double born = unit.clock.born();
    const double settled = unit.clock.timeAt(run.trajectoryOf(unit).journey.settlesAt());
    const Keyframes keys =
        bake(run.trajectoryOf(unit), {born, std::max(born, std::min({unit.gone, settled, run.duration}))});
    const double pitch = (band_.bottom() - graph_.top()) / 3;
    const auto paintTrack = [&](int row, const QString &name, const auto &track, auto colorOf) {
        const double y = graph_.top() + pitch * (row + 0.5);
        painter.fillRect(QRectF(0, std::floor(y), size_.width(), 1), palette.mid());
        painter.setPen(Qt::NoPen);
        double last = -4;
        for (const auto &key : track) {
            if (const double x = xAt(born + key.time); x >= last + 2 && x < size_.width()) {
                painter.setBrush(colorOf(key));
                painter.drawPolygon(QPolygonF({{-3, 0}, {0, -4}, {3, 0}, {0, 4}}).translated(last = x, y));
            }
        }
        const QString label = QObject::tr(" %1 · %2 keys ").arg(name).arg(track.size());
        painter.setPen(palette.text().color());
        const QRectF box =
            painter.boundingRect(QRectF(0, y - 8, size_.width(), 16), Qt::AlignRight | Qt::AlignVCenter, label);
        painter.fillRect(box, palette.base());
        painter.drawText(box, label);
    };
    const auto plain = [&](const Key &) { return palette.link().color(); };
    paintTrack(0, "X", keys.x, plain);
    paintTrack(1, "Y", keys.y, plain);
    paintTrack(2, QObject::tr("Direction"), keys.poses,
               [](const PoseKey &key) { return colors::ofDirection(key.direction); });
}

void TimelineChart::paintMarks(QPainter &painter, const Run &run) const {
    // Each kind has a shape of its own as well as a colour. A column is painted once, however many events it holds.
    const auto paintKind = [&](const auto &items, auto timeOf, const QColor &color, const QPolygonF &shape) {
        std::vector<bool> taken(static_cast<std::size_t>(size_.width()) + 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (const auto &item : items) {
            if (const double x = xAt(timeOf(item));
                x >= 0 && x <= size_.width() && !taken[static_cast<std::size_t>(x)]) {
                taken[static_cast<std::size_t>(x)] = true;
                painter.drawPolygon(shape.translated(std::floor(x), marks_.top()));
            }
        }
    };
    paintKind(run.shots, [](const Shot &shot) { return shot.fired; }, QColor(0xc9, 0xa2, 0x2e), QRectF(0, 6, 1, 4));
    paintKind(
        run.purchases, [](const Purchase &p) { return p.made > 0 ? p.made : infinity; }, QColor(0x4c, 0xa2, 0xff),
        QRectF(-3, 2, 7, 7));
    paintKind(
        run.units, [](const Unit &unit) { return unit.killer ? unit.gone : infinity; }, QColor(0x45, 0xbd, 0x5c),
        QRectF(-1, 0, 2, 10));
    paintKind(
        run.units, [&](const Unit &unit) { return run.leaks(unit) ? unit.gone : infinity; }, colors::bad,
        QPolygonF({{-5, 0}, {5, 0}, {0, 10}}));
}

} // namespace waymark
