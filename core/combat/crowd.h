#pragma once

#include "core/combat/run.h"
#include "core/combat/tracker.h"

namespace waymark {

/// A cohort's units from oldest to youngest, so that those on a stretch of route are found without looking at the rest.
/// Deaths and slows are not filed at once: they only widen searches, until the waste has paid for sorting again.
class Crowd {
public:
    Crowd(const Cohort &cohort, const Run &run);

    /// Their journey, whose times are ages.
    [[nodiscard]] Tracker &journey() { return journey_; }

    void noteSlow(double now, double rate, double until);

    /// Calls `visit(unit, age)` for the living units that are on a visit now, roughly oldest first. If it returns
    /// false, younger units on the same visit may be left out. Returns a time before which no other unit arrives.
    /// `bookmark` is where the caller's last search ended, which is seldom far from where this one will.
    template <class Visitor>
    double scan(const Visits &visits, double now, std::size_t &bookmark, Visitor visit);
    /// Until one is slowed, the older of two units is always the one spawned earlier.
    [[nodiscard]] bool inSpawnOrder() const { return slowed_.end == 0; }

private:
    struct Entry {
        double epoch = 0; ///< The time, less the unit's age, when it was filed.
        UnitId unit = 0;
    };

    /// As scan, for one visit, from the entry at `from`.
    template <class Visitor>
    double scanVisit(Interval ages, std::size_t from, double now, Visitor &visit);
    void refile(double now);
    [[nodiscard]] std::size_t firstFrom(double epoch, std::size_t guess) const;
    /// The most by which any unit is younger than its entry says.
    [[nodiscard]] double lagAt(double now) const {
        return (1 - slowestRate_) * std::max(0.0, std::min(now, slowed_.end) - slowed_.begin);
    }

    Tracker journey_;
    const Run *run_;
    std::vector<Entry> entries_; ///< Units yet to be spawned too.
    std::size_t first_ = 0;      ///< Entries before this one are no longer in use.
    std::size_t waste_ = 0;
    std::size_t wasteAllowed_ = 0;
    double slowestRate_ = 1;
    Interval slowed_;
};

inline std::size_t Crowd::firstFrom(double epoch, std::size_t guess) const {
    constexpr std::size_t near = 4;
    if (guess > first_ && guess + near < entries_.size() && entries_[guess - 1].epoch < epoch &&
        entries_[guess + near].epoch >= epoch) {
        const auto nearby = std::span(entries_).subspan(guess, near);
        return guess + std::ranges::count_if(nearby, [&](const Entry &entry) { return entry.epoch < epoch; });
    }
    const auto inUse = std::span(entries_).subspan(first_);
    return first_ + (std::ranges::lower_bound(inUse, epoch, {}, &Entry::epoch) - inUse.begin());
}

template <class Visitor>
double Crowd::scanVisit(Interval ages, std::size_t from, double now, Visitor &visit) {
    const double oldest = ages.end + instant;
    const double youngest = ages.begin - instant;
    double nextArrival = infinity;
    double unwanted = -infinity;
    for (const Entry &entry : std::span(entries_).subspan(from)) {
        const double filedAge = now - entry.epoch;
        if (filedAge <= unwanted)
            break;
        const UnitClock &clock = run_->units[entry.unit].clock;
        if (run_->health[entry.unit] == 0) {
            ++waste_;
        } else if (filedAge < youngest) {
            return std::min(nextArrival, entry.epoch + ages.begin);
        } else if (const double age = inSpawnOrder() ? filedAge : clock.age(now); age < youngest || age > oldest) {
            ++waste_;
            if (age < youngest)
                nextArrival = std::min(nextArrival, clock.timeAt(ages.begin));
        } else if (!visit(entry.unit, age)) {
            unwanted = std::max(unwanted, lagAt(now) > 0 ? age : infinity);
        }
    }
    return nextArrival;
}

template <class Visitor>
double Crowd::scan(const Visits &visits, double now, std::size_t &bookmark, Visitor visit) {
    if (waste_ > wasteAllowed_)
        refile(now);
    const double lag = lagAt(now);
    double nextArrival = infinity;
    for (auto window = visits.first(); window && first_ < entries_.size();) {
        const double oldest = window->end + instant;
        bookmark = firstFrom(now - oldest - lag, bookmark);
        nextArrival = std::min(nextArrival, scanVisit(*window, bookmark, now, visit));

        // On to the next visit that any older unit can be at or be coming to.
        if (visits.single() || now - entries_[first_].epoch <= oldest)
            break;
        const bool mayStraddle = lag > 0 && bookmark < entries_.size() && now - entries_[bookmark].epoch > oldest;
        waste_ += mayStraddle ? 1 : 0;
        const double older = mayStraddle || bookmark == first_ ? 0 : now - entries_[bookmark - 1].epoch - lag;
        window = visits.from(std::max(older, oldest + instant / 8));
    }
    return nextArrival;
}

} // namespace waymark
