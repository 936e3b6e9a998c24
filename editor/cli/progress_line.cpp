#include "editor/cli/progress_line.h"

#include <cstdio>
#include <unistd.h>

namespace waymark {

void ProgressLine::show(std::size_t done, std::size_t total) {
    using namespace std::chrono_literals;
    static const bool terminal = isatty(STDERR_FILENO) != 0;
    const auto now = std::chrono::steady_clock::now();
    if (done == total ? !begun_ : now - last_ < (terminal ? 100ms : 2000ms))
        return;
    last_ = now;
    begun_ = true;
    std::fprintf(stderr, "%s %zu of %zu%c", noun_, done, total, terminal && done < total ? '\r' : '\n');
}

} // namespace waymark
