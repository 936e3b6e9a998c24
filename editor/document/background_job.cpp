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
    const auto promise = std::make_shared<std::promise<Delivery>>();
    const std::shared_future<Delivery> result = promise->get_future();
    const auto deliver = [this, result, stop = stop_, began = std::chrono::steady_clock::now()]() {
        if (std::stop_source(stop).request_stop()) { // false if it was dropped, or has been delivered
            running_ = false;
            lastTook_ = std::chrono::steady_clock::now() - began;
            result.get()();
        }
    };
    worker_.start([this, work = std::move(work), promise, deliver, stop = stop_.get_token()] {
        promise->set_value(work(stop));
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    // Waiting for work that is known to be long would only cost a frame.
    if (lastTook_ < 3 * patience && result.wait_for(patience) == std::future_status::ready)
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
