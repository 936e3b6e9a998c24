#pragma once

#include "core/combat/run.h"

namespace waymark {

/// The run of a valid level before any tower has acted: every unit with its journey, and the purchases in line.
[[nodiscard]] Run muster(const Level &level, const std::optional<Guidance> &guided);

/// Calls `visit(cohort, visits)` for each cohort whose route passes through a circle.
template <class Visitor>
void forEachCohortWithin(const Run &run, Vec2 centre, double radius, Visitor visit) {
    const Course *course = nullptr;
    std::vector<Interval> stretches;
    for (std::uint32_t cohort = 0; cohort < run.cohorts.size(); ++cohort) {
        const Journey &journey = *run.cohorts[cohort].journey;
        if (!journey.earlier().empty()) {
            visit(cohort, Visits(journey, centre, radius));
            continue;
        }
        if (&journey.course() != course) { // muster puts the cohorts of one route together
            course = &journey.course();
            stretches = course->track.within(centre, radius);
        }
        if (!stretches.empty())
            visit(cohort, Visits(journey, stretches));
    }
}

} // namespace waymark
