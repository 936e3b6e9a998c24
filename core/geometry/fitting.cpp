#include "core/geometry/fitting.h"

#include "core/geometry/step.h"

namespace waymark {
namespace {

struct Stray {
    std::size_t index = 0;
    double gap = 0;
};

Stray farthestFromChord(std::span<const Vec2> points) {
    Stray worst;
    for (std::size_t i = 1; i + 1 < points.size(); ++i)
        if (const double gap = distance(points[i], nearestOnSegment(points[i], points.front(), points.back()));
            gap > worst.gap)
            worst = {i, gap};
    return worst;
}

/// The stroke with a point about every `pitch`, however fast the hand moved.
std::vector<Vec2> evened(std::span<const Vec2> stroke, double pitch) {
    std::vector<Vec2> points{stroke.front()};
    for (const Vec2 next : stroke)
        while (distance(points.back(), next) >= pitch)
            points.push_back(stepToward(points.back(), next, pitch));
    if (points.size() > 1)
        points.pop_back();
    points.push_back(stroke.back());
    return points;
}

/// Points looked at on each side to tell a direction, so that a shaky hand does not count.
constexpr std::size_t lookRound = 5;

Vec2 headingAt(std::span<const Vec2> points, std::size_t index) {
    return normalized(points[std::min(index + lookRound, points.size() - 1)] -
                      points[index - std::min(index, lookRound)]);
}

std::vector<std::size_t> cornersOf(std::span<const Vec2> points) {
    const auto straightness = [&](std::size_t i, std::size_t reach) {
        return dot(normalized(points[i] - points[i - reach]), normalized(points[i + reach] - points[i]));
    };
    constexpr double sharp = 0.6; // the cosine of about 53 degrees
    std::vector<std::size_t> corners{0};
    for (std::size_t i = lookRound; i + lookRound < points.size(); ++i) {
        if (straightness(i, lookRound) > sharp)
            continue;
        if (corners.size() == 1 || i - corners.back() > lookRound)
            corners.push_back(i);
        else if (straightness(i, lookRound) < straightness(corners.back(), lookRound))
            corners.back() = i;
    }
    corners.push_back(points.size() - 1);
    return corners;
}

/// The handle lengths along two given directions that bring the curve nearest to the points, by least squares.
Cubic bestCurve(std::span<const Vec2> points, std::span<const double> parameters, Vec2 leaving, Vec2 arriving) {
    const Cubic bare{points.front(), {}, {}, points.back()};
    double outOut = 0;
    double outIn = 0;
    double inIn = 0;
    double outMiss = 0;
    double inMiss = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double t = parameters[i];
        const Vec2 out = leaving * (3 * t * square(1 - t));
        const Vec2 in = -arriving * (3 * square(t) * (1 - t));
        const Vec2 miss = points[i] - bare.at(t);
        outOut += dot(out, out);
        outIn += dot(out, in);
        inIn += dot(in, in);
        outMiss += dot(out, miss);
        inMiss += dot(in, miss);
    }
    const double determinant = outOut * inIn - square(outIn);
    const double out = (outMiss * inIn - inMiss * outIn) / determinant;
    const double in = (inMiss * outOut - outMiss * outIn) / determinant;
    const double chord = distance(bare.from, bare.to);
    const bool sound = out > chord / 50 && in > chord / 50 && out + in < 4 * chord;
    return {bare.from, leaving * (sound ? out : chord / 3), -arriving * (sound ? in : chord / 3), bare.to};
}

/// Fits one curve, or else two halves that meet smoothly where it strays most (after Schneider).
void fitSmooth(std::span<const Vec2> points, Vec2 leaving, Vec2 arriving, double tolerance, std::vector<Cubic> &legs) {
    std::vector<double> parameters(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        parameters[i] = static_cast<double>(i) / static_cast<double>(points.size() - 1);

    Stray worst;
    for (int round = 0; round < 12; ++round) {
        const Cubic curve = bestCurve(points, parameters, leaving, arriving);
        worst = {};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            double &t = parameters[i];
            if (const Vec2 velocity = curve.velocity(t); velocity != Vec2{})
                t = std::clamp(t + dot(points[i] - curve.at(t), velocity) / dot(velocity, velocity), 0.0, 1.0);
            if (const double gap = distance(curve.at(t), points[i]); gap > worst.gap)
                worst = {i, gap};
        }
        if (worst.gap <= tolerance) {
            legs.push_back(curve);
            return;
        }
    }
    const std::size_t margin = std::max<std::size_t>(1, points.size() / 5);
    const std::size_t joint = std::clamp(worst.index, margin, points.size() - 1 - margin);
    fitSmooth(points.first(joint + 1), leaving, headingAt(points, joint), tolerance, legs);
    fitSmooth(points.subspan(joint), headingAt(points, joint), arriving, tolerance, legs);
}

} // namespace

std::vector<std::size_t> essentialPoints(std::span<const Vec2> points, double tolerance) {
    std::vector<std::size_t> kept{0};
    for (std::vector<std::size_t> ahead{points.size() - 1}; !ahead.empty() && points.size() > 1;) {
        const Stray worst = farthestFromChord(points.subspan(kept.back(), ahead.back() - kept.back() + 1));
        if (worst.gap > tolerance) {
            ahead.push_back(kept.back() + worst.index);
        } else {
            kept.push_back(ahead.back());
            ahead.pop_back();
        }
    }
    return kept;
}

std::vector<Cubic> fitStroke(std::span<const Vec2> stroke, double tolerance) {
    double whole = 0;
    for (std::size_t i = 1; i < stroke.size(); ++i)
        whole += distance(stroke[i - 1], stroke[i]);
    if (whole == 0)
        return {};
    constexpr double mostPoints = 50'000;
    const std::vector<Vec2> points = evened(stroke, std::max(tolerance * 0.75, whole / mostPoints));
    const std::vector<std::size_t> corners = cornersOf(points);
    std::vector<Cubic> legs;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const auto part = std::span(points).subspan(corners[i - 1], corners[i] - corners[i - 1] + 1);
        if (farthestFromChord(part).gap <= tolerance)
            legs.push_back({part.front(), {}, {}, part.back()});
        else
            fitSmooth(part, headingAt(part, 0), headingAt(part, part.size() - 1), tolerance, legs);
    }
    return legs;
}

} // namespace waymark
