#include "core/analysis/sweep.h"

#include "core/combat/simulate.h"
#include "core/level/error.h"
#include "core/level/text.h"
#include "core/level/validation.h"

#include <atomic>
#include <future>
#include <mutex>

namespace waymark {
namespace {

SweepRow runCombination(const Level &level, std::span<const Variation> variations, std::size_t number,
                        const std::stop_token &stop) {
    std::vector<double> values(variations.size());
    std::string place;
    Level trial = level;
    for (std::size_t i = variations.size(); i-- > 0; number /= variations[i].values.size()) {
        values[i] = variations[i].values[number % variations[i].values.size()];
        variations[i].knob.set(trial, values[i]);
        place.insert(0, (i > 0 ? ", " : "with ") + variations[i].knob.key + '=' + exactText(values[i]));
    }
    try {
        validate(trial, level);
    } catch (const Error &fault) {
        throw Error("", place, fault.what());
    }
    const Run run = simulate(trial, {.keepHistory = false, .stop = stop});
    if (run.limitPassed)
        throw Error("", place, *run.limitPassed);
    return {values, run.duration, run.spawned, run.leaked, run.score, run.gold, run.lives()};
}

} // namespace

std::vector<double> stepsBetween(double from, double to, double step) {
    step = to < from ? -std::abs(step) : step;
    const double count = from == to ? 0 : std::floor((to - from) / step + 1e-9);
    std::vector<double> values;
    for (int i = 0; i <= count && count < mostCombinations; ++i)
        values.push_back(parseNumber(roundedText(from + i * step, 9)).value_or(0)); // 0.3, not 0.30000000000000004
    return values;
}

std::vector<SweepRow> sweep(const Level &level, std::span<const Variation> variations, const SweepProgress &progress,
                            const std::stop_token &stop) {
    std::size_t total = 1;
    for (const Variation &variation : variations) {
        if ((total *= variation.values.size()) > mostCombinations)
            throw Error("", variation.knob.key, "more combinations than the limit of " + groupedText(mostCombinations));
        for (const double value : variation.values)
            if (const auto fault = faultIn(*variation.knob.field, value))
                throw Error("", variation.knob.key, *fault);
    }

    std::vector<SweepRow> rows(total);
    std::atomic<std::size_t> next = 0;
    std::mutex telling;
    std::size_t done = 0;
    const auto work = [&] {
        for (std::size_t row = next++; row < total && !stop.stop_requested(); row = next++) {
            try {
                rows[row] = runCombination(level, variations, row, stop);
            } catch (...) {
                next = total;
                throw;
            }
            const std::scoped_lock lock(telling);
            progress(++done, total);
        }
    };
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void> &worker : workers)
        worker.get();
    return rows;
}

} // namespace waymark
