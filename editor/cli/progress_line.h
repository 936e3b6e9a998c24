#pragma once

#include <chrono>
#include <cstddef>

namespace waymark {

/// Tells on standard error how far long work has come. Quick work says nothing.
/// On a terminal it rewrites one line; in a log it adds a line every few seconds.
class ProgressLine {
public:
    explicit ProgressLine(const char *noun) : noun_(noun) {}

    void show(std::size_t done, std::size_t total);

private:
    const char *noun_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    bool begun_ = false;
};

} // namespace waymark
