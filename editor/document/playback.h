#pragma once

#include "core/geometry/track.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace waymark {

/// The playhead. It is read off the wall clock, so a slow frame drops pictures but never time, and no timer runs while
/// it stands still.
class Playback : public QObject {
    Q_OBJECT
public:
    static constexpr double frameSeconds = 1.0 / 60;
    static constexpr double slowestRate = 0.1;
    static constexpr double fastestRate = 16;

    Playback();

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double duration() const { return duration_; }
    [[nodiscard]] double rate() const { return rate_; }
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] const std::optional<Interval> &loop() const { return loop_; }

    void setPlaying(bool playing);
    void setRate(double rate);
    void setLoop(std::optional<Interval> loop);
    /// Without it, time stops at the end.
    void setReplays(bool replays) { replays_ = replays; }
    void seek(double time);
    /// Pauses, and moves by whole frames.
    void step(int frames);

    /// For a new run. It sends no `moved`, as its caller is about to show that run.
    void retime(double time, double duration);
    /// Stands still, without counting as paused, until the next retime() or seek().
    void hold();

Q_SIGNALS:
    void moved();
    /// The designer has put the playhead somewhere. It comes before `moved`.
    void sought();
    /// Playing, the rate or the loop.
    void settingsChanged();

private:
    void tick();
    void runClock();

    double time_ = 0;
    double duration_ = 0;
    double rate_ = 1;
    double lingered_ = 0;
    bool playing_ = false;
    bool held_ = false;
    bool replays_ = true;
    std::optional<Interval> loop_;
    QElapsedTimer wallClock_;
    qint64 lastTick_ = 0;
    QTimer timer_;
};

} // namespace waymark
