#include "core/geometry/cubic.h"

#include <array>

namespace waymark {
namespace {

/// The offset between the two inner control points.
Vec2 middleOf(const Cubic &curve) {
    return (curve.to - curve.from) + curve.in - curve.out;
}

/// Appends the roots, strictly between 0 and 1, of the quadratic with these Bernstein coefficients.
void addRoots(double first, double middle, double last, std::vector<double> &roots) {
    const double a = first - 2 * middle + last;
    const double halfB = middle - first;
    const double discriminant = square(halfB) - a * first;
    if (discriminant < 0)
        return;
    const double q = -(halfB + std::copysign(std::sqrt(discriminant), halfB));
    constexpr double margin = 1e-6;
    for (const double root : {q / a, first / q})
        if (root > margin && root < 1 - margin)
            roots.push_back(root);
}

} // namespace

Vec2 Cubic::at(double t) const {
    const double u = 1 - t;
    return t == 1 ? to : from + out * (3 * u * u * t) + (to - from + in) * (3 * u * t * t) + (to - from) * (t * t * t);
}

Vec2 Cubic::velocity(double t) const {
    const double u = 1 - t;
    return (out * (u * u) + middleOf(*this) * (2 * u * t) - in * (t * t)) * 3;
}

Vec2 Cubic::heading(double t, double toward) const {
    const Vec2 here = velocity(t);
    const bool stalls = length(here) <= 1e-9 * (length(out) + length(in) + distance(from, to));
    return normalized(stalls ? velocity(t + (toward - t) * 1e-5) : here);
}

Bounds Cubic::bounds() const {
    return Bounds::around(from, to).add(from + out).add(to + in);
}

std::pair<Cubic, Cubic> Cubic::split(double t) const {
    const Vec2 joint = at(t);
    if (straight())
        return {{from, {}, {}, joint}, {joint, {}, {}, to}};
    const Vec2 tangent = velocity(t) / 3;
    return {{from, out * t, -tangent * t, joint}, {joint, tangent * (1 - t), in * (1 - t), to}};
}

double Cubic::nearest(Vec2 point) const {
    double best = 0;
    double bestGap = infinity;
    // A fine first pass finds the right bend; each later one looks closer round the best so far.
    int samples = 64;
    for (double low = 0, high = 1; high - low > 1e-9; samples = 8) {
        const double pitch = (high - low) / samples;
        for (int i = 0; i <= samples; ++i) {
            const double t = low + pitch * i;
            if (const double gap = distance(at(t), point); gap < bestGap) {
                best = t;
                bestGap = gap;
            }
        }
        low = std::max(0.0, best - pitch);
        high = std::min(1.0, best + pitch);
    }
    return best;
}

std::vector<double> Cubic::turningPoints() const {
    std::vector<double> turns{0, 1};
    const Vec2 middle = middleOf(*this);
    addRoots(out.x, middle.x, -in.x, turns);
    addRoots(out.y, middle.y, -in.y, turns);
    std::ranges::sort(turns);
    const auto repeats = std::ranges::unique(turns, [](double a, double b) { return b - a < 1e-7; });
    turns.erase(repeats.begin(), repeats.end());
    return turns;
}

double Cubic::roughLength(double begin, double end) const {
    struct Node {
        double offset;
        double weight;
    };
    constexpr std::array<Node, 5> rule{{{0, 0.5688888888888889},
                                        {-0.5384693101056831, 0.4786286704993665},
                                        {0.5384693101056831, 0.4786286704993665},
                                        {-0.9061798459386640, 0.2369268850561891},
                                        {0.9061798459386640, 0.2369268850561891}}};
    const double half = (end - begin) / 2;
    double sum = 0;
    for (const Node node : rule)
        sum += node.weight * length(velocity(begin + half * (1 + node.offset)));
    return sum * half;
}

void Cubic::flatten(double tolerance, std::vector<Vec2> &points) const {
    if (!straight()) {
        const Vec2 middle = middleOf(*this);
        const double bend = std::max(length(middle - out), length(middle + in));
        const int pieces = static_cast<int>(std::clamp(std::ceil(std::sqrt(0.75 * bend / tolerance)), 1.0, 4096.0));
        for (int i = 1; i < pieces; ++i)
            points.push_back(at(static_cast<double>(i) / pieces));
    }
    points.push_back(to);
}

} // namespace waymark
