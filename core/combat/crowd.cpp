#include "core/combat/crowd.h"

namespace waymark {

namespace {

const UnitClock fromBirth(0);

} // namespace

Crowd::Crowd(const Cohort &cohort, const Run &run) : journey_({*cohort.journey, fromBirth}), run_(&run) {
    entries_.reserve(cohort.units.size());
    for (const UnitId unit : cohort.units)
        entries_.push_back({run.units[unit].clock.born(), unit});
}

void Crowd::noteSlow(double now, double rate, double until) {
    slowed_ = {slowestRate_ < 1 ? slowed_.begin : now, std::max(slowed_.end, until)};
    slowestRate_ = std::min(slowestRate_, rate);
}

void Crowd::refile(double now) {
    const auto begin = entries_.begin() + static_cast<std::ptrdiff_t>(first_);
    const auto unborn = std::ranges::upper_bound(begin, entries_.end(), now, {}, &Entry::epoch);
    const bool slowed = slowestRate_ < 1;
    // Those still here move up against the unborn, who then need not move at all.
    auto kept = unborn;
    for (auto entry = unborn; entry != begin;) {
        const UnitId id = (--entry)->unit;
        if (const Unit &unit = run_->units[id]; unit.gone > now)
            *--kept = {slowed ? std::min(now, now - unit.clock.age(now)) : entry->epoch, id};
    }
    if (slowed)
        std::ranges::sort(kept, unborn, {}, &Entry::epoch);

    first_ = static_cast<std::size_t>(kept - entries_.begin());
    waste_ = 0;
    wasteAllowed_ = 16 + static_cast<std::size_t>(unborn - kept);
    slowed_.begin = now;
    if (slowed_.end <= now)
        slowestRate_ = 1;
}

} // namespace waymark
