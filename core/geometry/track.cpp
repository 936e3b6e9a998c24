#include "core/geometry/track.h"

#include <array>

namespace waymark {

Track::Track(Vec2 start, std::span<const Cubic> legs) {
    bounds_.add(start);
    pointDistances_.reserve(legs.size() + 1);
    for (const Cubic &leg : legs) {
        if (leg.straight()) {
            addSpan({.length = distance(leg.from, leg.to), .from = leg.from, .heading = normalized(leg.to - leg.from)});
        } else {
            const std::vector<double> turns = leg.turningPoints();
            for (std::size_t i = 1; i < turns.size(); ++i)
                addCurve(leg, turns[i - 1], turns[i]);
        }
        pointDistances_.push_back(measured_);
        bounds_.add(leg.bounds());
    }
    if (spans_.empty())
        spans_.push_back({.from = start});
    spans_.push_back({.start = measured_, .from = legs.empty() ? start : legs.back().to});
    spans_.shrink_to_fit();
    fillBuckets();
}

void Track::addCurve(const Cubic &leg, double begin, double end) {
    constexpr int parts = 4;
    const auto parameter = [&](int part) { return begin + (end - begin) * part / parts; };
    std::array<double, parts + 1> reached{};
    for (int part = 1; part <= parts; ++part)
        reached[part] = reached[part - 1] + leg.roughLength(parameter(part - 1), parameter(part));

    const double size = reached.back();
    Span span{.length = size, .from = leg.at(begin)};
    const Vec2 chord = leg.at(end) - span.from;
    if (size < accuracy) {
        span.heading = normalized(chord, leg.heading(begin, end));
        addSpan(span);
        return;
    }

    span.heading = leg.heading(begin, end);
    const Vec2 lastHeading = leg.heading(end, begin);
    span.bend = (chord * (3 / size) - span.heading * 2 - lastHeading) / size;
    span.twist = (span.heading + lastHeading - chord * (2 / size)) / square(size);
    span.curvature = 2 * std::max(waymark::length(span.bend), waymark::length(span.bend + span.twist * (3 * size)));

    bool fits = std::abs(leg.roughLength(begin, end) - size) < accuracy / 50;
    for (int part = 1; fits && part < parts; ++part)
        fits = distance(span.curveAt(reached[part]), leg.at(parameter(part))) < accuracy;
    if (fits) {
        addSpan(span);
    } else {
        addCurve(leg, begin, parameter(parts / 2));
        addCurve(leg, parameter(parts / 2), end);
    }
}

void Track::addSpan(Span span) {
    if (span.length == 0)
        return;
    span.start = measured_;
    measured_ += span.length;
    spans_.push_back(span);
}

void Track::fillBuckets() {
    const std::size_t count = 4 * spans_.size();
    bucketsPerPixel_ = measured_ > 0 ? static_cast<double>(count) / measured_ : 0;
    buckets_.assign(count + 2, 0);
    for (std::uint32_t span = 0; span + 1 < spans_.size(); ++span)
        buckets_[static_cast<std::size_t>(spans_[span].start * bucketsPerPixel_) + 1] = span;
    for (std::size_t bucket = 1; bucket < buckets_.size(); ++bucket)
        buckets_[bucket] = std::max(buckets_[bucket], buckets_[bucket - 1]);
}

std::size_t Track::tableBytes() const {
    return spans_.size() * sizeof(Span) + buckets_.size() * sizeof(std::uint32_t) +
           pointDistances_.size() * sizeof(double);
}

/// Halves the track until each piece is wholly in the circle, wholly outside it, or straight.
class Track::CircleSearch {
public:
    CircleSearch(Vec2 centre, double radius) : centre_(centre), radius_(radius + 1e-9) {}

    /// `last` is one past the spans to search, and is itself a span.
    void search(const Span *first, const Span *last) {
        if (last - first == 1) {
            search(*first, {0, first->length}, first->from, last->from);
            return;
        }
        // No place is farther from the middle than the way along the track to it.
        const Span *middle = first + (last - first) / 2;
        const double spread = std::max(middle->start - first->start, last->start - middle->start) + accuracy;
        const double gap = distance(middle->from, centre_);
        if (gap + spread <= radius_) {
            add(first->start, last->start);
        } else if (gap - spread <= radius_) {
            search(first, middle);
            search(middle, last);
        }
    }

    [[nodiscard]] std::vector<Interval> take() { return std::move(found_); }

private:
    void search(const Span &span, Interval piece, Vec2 from, Vec2 to) {
        const double size = piece.end - piece.begin;
        const double bulge = span.curvature * square(size) / 8;
        if (distance(nearestOnSegment(centre_, from, to), centre_) - bulge > radius_)
            return;
        if (std::max(distance(from, centre_), distance(to, centre_)) + bulge <= radius_ || from == to) {
            add(span.start + piece.begin, span.start + piece.end);
        } else if (bulge > accuracy / 100) {
            const double half = piece.begin + size / 2;
            const Vec2 middle = span.curveAt(half);
            search(span, {piece.begin, half}, from, middle);
            search(span, {half, piece.end}, middle, to);
        } else {
            const double chord = distance(from, to);
            const Vec2 heading = (to - from) / chord;
            const double closest = dot(centre_ - from, heading);
            const double half = std::sqrt(std::max(0.0, square(radius_) - square(cross(centre_ - from, heading))));
            const auto along = [&](double s) {
                return span.start + piece.begin + size * std::clamp(s / chord, 0.0, 1.0);
            };
            add(along(closest - half), along(closest + half));
        }
    }

    void add(double begin, double end) {
        if (!found_.empty() && begin <= found_.back().end + slack)
            found_.back().end = end;
        else
            found_.push_back({begin, end});
    }

    Vec2 centre_;
    double radius_;
    std::vector<Interval> found_;
};

std::vector<Interval> Track::within(Vec2 centre, double radius) const {
    if (!bounds_.grown(radius + accuracy).contains(centre))
        return {};
    CircleSearch circle(centre, radius);
    circle.search(&spans_.front(), &spans_.back());
    std::vector<Interval> stretches = circle.take();
    if (!stretches.empty()) // rounding can put it a hair past the end
        stretches.back() = {std::min(stretches.back().begin, length()), std::min(stretches.back().end, length())};
    return stretches;
}

} // namespace waymark
