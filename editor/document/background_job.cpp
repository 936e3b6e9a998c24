#include "editor/document/background_job.h"

#include <future>

namespace waymark {

BackgroundJob::BackgroundJob() {
    worker_.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    cancel();
    worker_.waitForDone();
}

void BackgroundJob::start(Work work, std::chrono::milliseconds patience) {
    cancel();
    stop_ = {};
    running_ = true;
    using Clock = std::chrono::steady_clock;
    const auto promise = std::make_shared<std::promise<std::pair<Delivery, Clock::duration>>>();
    const auto result = promise->get_future().share();
    const auto deliver = [this, result, stop = stop_]() {
        if (std::stop_source(stop).request_stop()) { // false if it was dropped, or has been delivered
            running_ = false;
            lastTook_ = result.get().second;
            result.get().first();
        }
    };
    worker_.start([this, work = std::move(work), promise, deliver, stop = stop_.get_token()] {
        const Clock::time_point began = Clock::now();
        Delivery delivery = work(stop);
        promise->set_value({std::move(delivery), Clock::now() - began});
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    // Waiting for work that is known to be long would only cost a frame.
    if (lastTook_ < patience && result.wait_for(patience) == std::future_status::ready)
        deliver();
}

void BackgroundJob::report(const std::stop_token &stop, Delivery news) {
    const auto deliver = [stop, news = std::move(news)] {
        if (!stop.stop_requested())
            news();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

void BackgroundJob::cancel() {
    stop_.request_stop();
    worker_.clear();
    running_ = false;
}

} // namespace waymark
