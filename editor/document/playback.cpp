#include "editor/document/playback.h"

#include <utility>

namespace waymark {

Playback::Playback() {
    wallClock_.start();
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(static_cast<int>(frameSeconds * 1000));
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setPlaying(bool playing) {
    playing_ = playing;
    runClock();
    Q_EMIT settingsChanged();
}

void Playback::setRate(double rate) {
    rate_ = std::clamp(rate, slowestRate, fastestRate);
    Q_EMIT settingsChanged();
}

void Playback::setLoop(std::optional<Interval> loop) {
    loop_ = loop && loop->end - loop->begin >= frameSeconds ? loop : std::nullopt;
    Q_EMIT settingsChanged();
}

void Playback::seek(double time) {
    Q_EMIT sought();
    retime(time, duration_);
    lingered_ = 0;
    Q_EMIT moved();
}

void Playback::step(int frames) {
    setPlaying(false);
    seek((std::round(time_ / frameSeconds) + frames) * frameSeconds);
}

void Playback::retime(double time, double duration) {
    duration_ = duration;
    time_ = std::clamp(time, 0.0, duration);
    held_ = false;
    runClock();
}

void Playback::hold() {
    held_ = true;
    runClock();
}

void Playback::tick() {
    constexpr double lingerSeconds = 0.8; // long enough to see how it ended
    const qint64 now = wallClock_.nsecsElapsed();
    const double elapsed = static_cast<double>(now - std::exchange(lastTick_, now)) / 1e9;
    const double next = time_ + elapsed * rate_;
    if (loop_ && loop_->begin < duration_) {
        const double span = std::min(loop_->end, duration_) - loop_->begin;
        time_ = next < loop_->begin || time_ > loop_->end ? loop_->begin
                                                          : loop_->begin + std::fmod(next - loop_->begin, span);
    } else if (time_ < duration_) {
        time_ = std::min(next, duration_);
        lingered_ = 0;
    } else if (replays_ && (lingered_ += elapsed) > lingerSeconds) {
        time_ = 0;
    } else {
        return;
    }
    Q_EMIT moved();
}

void Playback::runClock() {
    if (!playing_ || held_ || duration_ == 0) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        lastTick_ = wallClock_.nsecsElapsed();
        timer_.start();
    }
}

} // namespace waymark
