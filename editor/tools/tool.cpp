#include "editor/tools/tool.h"

namespace waymark {

bool Tool::finish() {
    const bool active = gesture_.active();
    gesture_.commit();
    overlay_ = {};
    return active;
}

bool Tool::cancel() {
    const bool active = gesture_.active();
    gesture_.cancel();
    overlay_ = {};
    return active;
}

} // namespace waymark
