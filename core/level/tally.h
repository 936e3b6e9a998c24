#pragma once

#include "core/level/error.h"
#include "core/level/text.h"

namespace waymark {

/// Counts what a file makes us keep or do, and refuses it at a limit, before the memory or the time has been spent.
class Tally {
public:
    /// `what` completes "more ... than the limit".
    Tally(std::size_t limit, const char *what) : limit_(limit), what_(what) {}

    /// `place` is text, or a function that gives it.
    template <class Place = const char *>
    void add(std::size_t count, const Place &place = "") {
        if ((count_ += count) <= limit_)
            return;
        if constexpr (std::is_invocable_v<Place>)
            refuse(place());
        else
            refuse(place);
    }

private:
    [[noreturn]] void refuse(const std::string &place) const;

    std::size_t limit_;
    const char *what_;
    std::size_t count_ = 0;
};

} // namespace waymark
