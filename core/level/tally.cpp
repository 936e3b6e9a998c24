#include "core/level/tally.h"

namespace waymark {

void Tally::refuse(const std::string &place) const {
    throw Error("", place, std::string("more ") + what_ + " than the limit of " + groupedText(limit_));
}

} // namespace waymark
