#pragma once

#include "core/combat/run.h"

namespace waymark {

/// A cohort's units from oldest to youngest, so that those on a stretch of route are found without looking at the rest.
/// Deaths and slows are not filed at once: they only widen searches, until the waste has paid for sorting again.
class Crowd {
public:
    Crowd(const Cohort &cohort, const std::vector<Unit> &units);

    void noteSlow(double now, double rate, double until);

    /// Calls `visit(unit, age)` for the living units that are on a visit now, roughly oldest first. If it returns
    /// false, younger units on the same visit may be left out. Returns a time before which no other unit arrives.
    template <class Visitor>
    double scan(const Visits &visits, double now, Visitor visit);

private:
    struct Entry {
        double epoch = 0; ///< The time, less the unit's age, when it was filed.
        UnitId unit = 0;
    };

    void refile(double now);
    /// The most by which any unit is younger than its entry says.
    [[nodiscard]] double lagAt(double now) const {
        return (1 - slowestRate_) * std::max(0.0, std::min(now, slowed_.end) - slowed_.begin);
    }

    const std::vector<Unit> *units_;
    std::vector<Entry> entries_; ///< Units yet to be spawned too.
    std::size_t first_ = 0;      ///< Entries before this one are no longer in use.
    std::size_t waste_ = 0;
    std::size_t wasteAllowed_ = 0;
    double slowestRate_ = 1;
    Interval slowed_;
};

template <class Visitor>
double Crowd::scan(const Visits &visits, double now, Visitor visit) {
    if (waste_ > wasteAllowed_)
        refile(now);
    const double lag = lagAt(now);
    const std::span<const Entry> entries = std::span(entries_).subspan(first_);
    double nextArrival = infinity;
    for (auto window = visits.from(0); window && !entries.empty();) {
        const double oldest = window->end + instant;
        const double youngest = window->begin - instant;
        const auto first = std::ranges::lower_bound(entries, now - oldest - lag, {}, &Entry::epoch);
        double unwanted = -infinity;
        for (auto entry = first; entry != entries.end() && now - entry->epoch > unwanted; ++entry) {
            const Unit &unit = (*units_)[entry->unit];
            if (unit.killer) {
                ++waste_;
            } else if (now - entry->epoch < youngest) {
                nextArrival = std::min(nextArrival, entry->epoch + window->begin);
                break;
            } else if (const double age = unit.clock.age(now); age < youngest || age > oldest) {
                ++waste_;
                if (age < youngest)
                    nextArrival = std::min(nextArrival, unit.clock.timeAt(window->begin));
            } else if (!visit(entry->unit, age)) {
                unwanted = std::max(unwanted, age);
            }
        }

        // On to the next visit that any older unit can be at or be coming to.
        if (now - entries.front().epoch <= oldest)
            break;
        const bool mayStraddle = lag > 0 && first != entries.end() && now - first->epoch > oldest;
        waste_ += mayStraddle ? 1 : 0;
        const double older = mayStraddle || first == entries.begin() ? 0 : now - first[-1].epoch - lag;
        window = visits.from(std::max(older, oldest + instant / 8));
    }
    return nextArrival;
}

} // namespace waymark
