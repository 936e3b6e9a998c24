#include "editor/canvas/pace_overlay.h"

#include "core/level/limits.h"
#include "editor/render/colors.h"
#include "editor/render/painting.h"

namespace waymark {

void paintPaceColors(QPainter &painter, const Journey &journey, RouteColoring coloring, const Bounds &area) {
    const Track &track = journey.course().track;
    const double pixel = pixelOf(painter);
    const double topSpeed = std::max(journey.stages().front().trip.topSpeed(), 1e-9);
    const double step = std::max(5 * pixel, track.length() / 200'000);
    const Bounds near = area.grown(2 * step);

    const SavedPainter saved(painter);
    std::vector<std::pair<Vec2, Direction>> labels;
    Interval run;
    Vec2 last = track.at(0).position;
    Direction lastDirection = directionOf(track.at(0).heading);
    for (int i = 1; (i - 1) * step < track.length(); ++i) {
        const double along = std::min(i * step, track.length());
        const Vec2 place = track.at(along).position;
        const Direction direction = directionOf(track.at(along - step / 2).heading);
        if (near.contains(place)) {
            const double age = std::min(journey.ageAt(along - step / 2), limits::seconds);
            painter.setPen(roundPen(coloring == RouteColoring::Speed
                                        ? colors::ofShare(journey.progress(age).speed / topSpeed)
                                        : colors::ofDirection(direction),
                                    6 * pixel));
            painter.drawLine(toQt(last), toQt(place));
        }
        last = place;
        run.end = along;
        if (direction != lastDirection || along == track.length()) {
            if (run.end - run.begin > 40 * pixel)
                labels.emplace_back(track.at((run.begin + run.end) / 2).position, lastDirection);
            run.begin = along;
            lastDirection = direction;
        }
    }
    // Colour is never the only signal.
    for (const auto &[place, direction] : labels)
        if (coloring == RouteColoring::Direction && area.grown(40 * pixel).contains(place))
            drawTag(painter, place, {}, QString::number(codeOf(direction)), colors::ofDirection(direction));
}

void paintSecondTicks(QPainter &painter, const Journey &journey, const Bounds &area) {
    const Track &track = journey.course().track;
    const double pixel = pixelOf(painter);
    const double lasts = std::min(journey.ageAt(track.length()), limits::seconds);
    const SavedPainter saved(painter);
    double lastTick = 0;
    double lastLabel = 0;
    for (int second = 1; second <= lasts + instant; ++second) {
        const double along = journey.progress(second).covered;
        if (along - lastTick < 8 * pixel)
            continue;
        lastTick = along;
        const bool labelled = along - lastLabel > 44 * pixel;
        lastLabel = labelled ? along : lastLabel;
        const Track::Pose pose = track.at(along);
        const Vec2 side{pose.heading.y, -pose.heading.x};
        if (!area.grown(60 * pixel).contains(pose.position))
            continue;
        drawEdged(painter, {{toQt(pose.position - side * (7 * pixel)), toQt(pose.position + side * (7 * pixel))}},
                  colors::paper, 1.5);
        if (labelled)
            drawTag(painter, pose.position, toQt(side * 24), QString::number(second) + " s");
    }
}

} // namespace waymark
