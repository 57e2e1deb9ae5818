#pragma once

#include "analysis/common/submitters.h"
#include "analysis/common/wording.h"
#include "simulation/time/timeline.h"

// A simulation over time in words, for the Timeline panel and the report alike.
namespace matchbook::analysis {

/// What happens, and to whom.
Html describeTimeline(const simulation::Timeline& timeline, const Submitters& submitters);

/// Those that ever have a job, the one that uses most first. The root of the groups is left out.
std::vector<const simulation::Track*> tracksByUse(const simulation::Timeline& timeline, bool groups);
/// The headings of `totalsOf`.
QStringList totalsHeadings();
QStringList totalsOf(const simulation::Track& track, const simulation::Timeline& timeline);

/// What the result leaves out.
QStringList caveatsOf(const simulation::Timeline& timeline);
QString describeAction(const simulation::AdminAction& action, const Submitters& submitters);

} // namespace matchbook::analysis
