#include "core/combat/unit_clock.h"

#include "core/motion/course.h"

namespace waymark {

UnitClock::Reading UnitClock::readSlowed(double time) const {
    const auto next = std::ranges::upper_bound(changes_, time + instant, {}, &Change::time);
    const Change last = next == changes_.begin() ? Change{born_, 0, 1} : next[-1];
    return {last.age + (time - last.time) * last.rate, last.rate, next == changes_.end() ? infinity : next->time};
}

double UnitClock::timeAt(double age) const {
    const auto next = std::ranges::upper_bound(changes_, age, {}, &Change::age);
    const Change last = next == changes_.begin() ? Change{born_, 0, 1} : next[-1];
    return last.time + (age - last.age) / last.rate;
}

double UnitClock::slow(double now, double rate, double until) {
    // Rates only rise from now on, so the new slow takes over where the stronger ones end.
    double from = now;
    Reading before = read(from);
    for (; before.rate <= rate && from < until; before = read(from))
        from = before.until;
    if (from + instant >= until)
        return infinity;

    const double rateAfter = read(until).rate;
    const auto first = std::ranges::lower_bound(changes_, from - instant, {}, &Change::time);
    auto at = changes_.erase(first, std::ranges::upper_bound(changes_, until + instant, {}, &Change::time));
    if (at == changes_.begin() || at[-1].rate != rate)
        at = changes_.insert(at, {from, before.age, rate}) + 1;
    for (at = changes_.insert(at, {until, 0, rateAfter}); at != changes_.end(); ++at)
        at->age = at[-1].age + (at->time - at[-1].time) * at[-1].rate;
    return from;
}

} // namespace waymark
