#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace waymark {

/// A unit's own time, its age. It runs with real time from the moment it appears, except while it is slowed.
class UnitClock {
public:
    struct Reading {
        double age = 0;
        double rate = 1;
        double until = infinity; ///< The real time at which the rate next changes.
    };

    explicit UnitClock(double born) : born_(born) {}

    [[nodiscard]] double born() const { return born_; }
    [[nodiscard]] Reading read(double time) const {
        return changes_.empty() ? Reading{time - born_} : readSlowed(time);
    }
    [[nodiscard]] double age(double time) const { return read(time).age; }
    [[nodiscard]] double timeAt(double age) const;

    /// Runs no faster than `rate` from `now` to `until`. Returns the first time affected; infinite if none is.
    double slow(double now, double rate, double until);

private:
    struct Change {
        double time = 0;
        double age = 0;
        double rate = 1;
    };

    [[nodiscard]] Reading readSlowed(double time) const;

    double born_;
    std::vector<Change> changes_; ///< Future ones too, as the slows in force run out.
};

} // namespace waymark
