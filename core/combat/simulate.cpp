#include "core/combat/simulate.h"

#include "core/combat/battle.h"
#include "core/combat/muster.h"
#include "core/level/limits.h"
#include "core/level/text.h"

namespace waymark {
namespace {

/// Decides how long a battle goes on.
class Referee {
public:
    Referee(Run &run, const RunOptions &options) : run_(run), options_(options), battle_(run, options.keepHistory) {}

    void play() {
        if (const auto length = options_.until ? options_.until : run_.level.duration) {
            playUntil(*length);
        } else {
            playUntilUnitsSettle();
            battle_.markBullets();
            while (battle_.markedBullets() > 0 && step(infinity)) {
            }
            playWhileStoppedUnitsAreUnderFire();
        }
        battle_.finish();
        run_.duration = battle_.now();
    }

private:
    static constexpr double minute = 60;

    /// False once there is no event left before `time`, or the run must end.
    bool step(double time) {
        if (!run_.limitPassed && battle_.eventCount() + run_.units.size() > limits::events)
            run_.limitPassed = "the run has more events than the limit of " + groupedText(limits::events);
        if (run_.limitPassed || options_.stop.stop_requested())
            return false;
        if (battle_.step(std::min(time, limits::seconds)))
            return true;
        if (time > limits::seconds)
            run_.limitPassed = "the run lasts longer than the limit of 24 hours";
        return false;
    }

    void playUntil(double time) {
        while (step(time)) {
        }
    }

    void playUntilUnitsSettle() {
        for (const Unit &unit : run_.units) {
            const double settlesAt = run_.cohorts[unit.cohort].journey->settlesAt();
            while (step(std::min(unit.gone, unit.clock.timeAt(settlesAt)))) {
            }
        }
        if (std::ranges::any_of(run_.cohorts, [](const Cohort &cohort) { return cohort.journey->repeats(); }))
            playUntil(minute);
        playUntil(battle_.now());
    }

    void playWhileStoppedUnitsAreUnderFire() {
        const double last = battle_.now() + minute;
        const auto underFire = [&](const Unit &unit) {
            return !unit.killer && run_.typeOf(unit).health && battle_.coversRestingPlace(unit.cohort);
        };
        // A tower bought meanwhile may put an earlier unit under fire, hence the further rounds.
        for (bool played = true; played;) {
            played = false;
            for (const Unit &unit : run_.units)
                while (underFire(unit) && step(last))
                    played = true;
        }
        playUntil(battle_.now());
    }

    Run &run_;
    const RunOptions &options_;
    Battle battle_;
};

} // namespace

Run simulate(const Level &level, const RunOptions &options) {
    Run run = muster(level, options.guided);
    Referee(run, options).play();
    for (const Unit &unit : run.units) {
        run.spawned += run.reached(unit.clock.born()) ? 1 : 0;
        run.leaked += run.leaks(unit) ? 1 : 0;
    }
    return run;
}

} // namespace waymark
