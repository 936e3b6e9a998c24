#pragma once

#include <QObject>
#include <QThreadPool>

#include <chrono>
#include <functional>
#include <stop_token>

namespace waymark {

/// Runs the latest piece of work off the window's thread. Starting another drops the one before.
class BackgroundJob : public QObject {
public:
    /// Takes up a result, on the window's thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(std::stop_token)>;

    BackgroundJob();
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Work that ends within `patience` is delivered before this returns, so that it shows in the same frame.
    void start(Work work, std::chrono::milliseconds patience = {});
    /// For work to tell of its progress, from its own thread. Nothing arrives once it has been dropped or delivered.
    void report(const std::stop_token &stop, Delivery news);
    void cancel();
    [[nodiscard]] bool running() const { return running_; }

private:
    QThreadPool worker_;
    std::stop_source stop_;
    bool running_ = false;
    std::chrono::steady_clock::duration lastTook_{};
};

} // namespace waymark
