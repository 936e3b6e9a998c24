#include "core/analysis/keyframes.h"
#include "core/combat/tracker.h"

namespace waymark {
namespace {

/// The share of the tolerance that is spent on what the motion does between two samples.
constexpr double betweenSamples = 0.05;
/// Poses and sides of a jump are told apart to this, which is far finer than any frame.
constexpr double moment = 1e-6;

struct Sample {
    double time = 0;
    Vec2 position;
};

/// At every corner and change of pace, and between them as often as keeps the motion within `error` of straight lines.
std::vector<Sample> samplesOf(const Trajectory &unit, double start, double seconds, double error) {
    std::vector<Sample> samples;
    Tracker tracker(unit);
    for (double time = 0; time < seconds;) {
        const Stride stride = tracker.stride(start + time);
        samples.push_back({time, stride.position});
        const double step = std::min(stride.lasts, std::sqrt(8 * error / stride.swerve));
        time = std::min(seconds, time + std::max(step, 2 * instant));
        if (unit.journey.topSpeed() == infinity) // it may jump here
            if (const Vec2 before = unit.journey.position(unit.clock.age(start + time) - 2 * instant);
                distance(before, unit.position(start + time)) > error || time == seconds) {
                samples.push_back({time, before});
                if (time == seconds)
                    return samples;
            }
    }
    samples.push_back({seconds, unit.position(start + seconds)});
    return samples;
}

/// From each key, the farthest sample that a line reaches without straying from those between.
std::vector<Key> fewKeys(const std::vector<Sample> &samples, double Vec2::*axis, double tolerance) {
    std::vector<Key> keys{{samples.front().time, samples.front().position.*axis}};
    for (std::size_t from = 0; from + 1 < samples.size();) {
        const Key key = keys.back();
        Interval slopes{-infinity, infinity};
        for (std::size_t next = ++from;
             next < samples.size() && slopes.begin <= slopes.end && samples[next].time > key.time; ++next) {
            const double run = samples[next].time - key.time;
            const double rise = samples[next].position.*axis - key.value;
            if (rise / run >= slopes.begin && rise / run <= slopes.end)
                from = next;
            slopes = {std::max(slopes.begin, (rise - tolerance) / run), std::min(slopes.end, (rise + tolerance) / run)};
        }
        keys.push_back({samples[from].time, samples[from].position.*axis});
    }
    return keys;
}

bool samePose(const PoseKey &a, const PoseKey &b) {
    return a.direction == b.direction && a.action == b.action;
}

std::vector<PoseKey> posesOf(const Trajectory &unit, double start, const std::vector<Sample> &samples) {
    const auto poseAt = [&](double time) {
        const MotionState state = unit.at(start + time);
        return PoseKey{time, state.direction, state.action};
    };
    std::vector<PoseKey> poses{poseAt(0)};
    double known = 0;
    const auto catchUp = [&](double time) {
        while (!samePose(poses.back(), poseAt(time))) {
            double changed = time;
            while (changed - known > moment / 100)
                (samePose(poses.back(), poseAt((known + changed) / 2)) ? known : changed) = (known + changed) / 2;
            PoseKey pose = poseAt(known = changed);
            if (changed - poses.back().time < moment) { // such as the one instant of standing as it turns back
                pose.time = poses.back().time;
                poses.pop_back();
            }
            if (poses.empty() || !samePose(poses.back(), pose))
                poses.push_back(pose);
        }
        known = time;
    };
    for (const Sample &sample : samples) {
        catchUp(std::max(known, sample.time - moment));
        catchUp(sample.time);
    }
    return poses;
}

double valueAt(const std::vector<Key> &keys, double time) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.begin() || next == keys.end())
        return (next == keys.end() ? keys.back() : keys.front()).value;
    return std::lerp(next[-1].value, next->value, (time - next[-1].time) / (next->time - next[-1].time));
}

} // namespace

Vec2 Keyframes::positionAt(double time) const {
    return {valueAt(x, time), valueAt(y, time)};
}

PoseKey Keyframes::poseAt(double time) const {
    return std::ranges::upper_bound(poses.begin() + 1, poses.end(), time, {}, &PoseKey::time)[-1];
}

Keyframes bake(const Trajectory &unit, Interval during, double tolerance) {
    const std::vector<Sample> samples = samplesOf(unit, during.begin, during.end - during.begin,
                                                  std::min(tolerance, usualKeyTolerance) * betweenSamples);
    const double perAxis = tolerance * (1 - betweenSamples) / std::numbers::sqrt2;
    return {fewKeys(samples, &Vec2::x, perAxis), fewKeys(samples, &Vec2::y, perAxis),
            posesOf(unit, during.begin, samples)};
}

Keyframes bakeAtRate(const Trajectory &unit, Interval during, double framesPerSecond) {
    const double seconds = during.end - during.begin;
    Keyframes keys{.poses = bake(unit, during).poses};
    for (int frame = 0; frame <= std::ceil((seconds - instant) * framesPerSecond); ++frame) {
        const double time = std::min(seconds, frame / framesPerSecond);
        const Vec2 place = unit.position(during.begin + time);
        keys.x.push_back({time, place.x});
        keys.y.push_back({time, place.y});
    }
    return keys;
}

} // namespace waymark
