#pragma once

#include "project/over_time.h"

namespace matchbook::analysis {

/// As `project::timelineOf`. Where nobody has asked for a length and the work is over early, it ends soon after that,
/// so that a chart is not mostly blank.
simulation::Timeline playForCharts(const project::Project& project, project::TimeChoices choices,
                                   const std::stop_token& stop = {});

} // namespace matchbook::analysis
