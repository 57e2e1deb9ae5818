#pragma once

#include "simulation/time/timeline.h"

namespace matchbook::simulation {

/// Works out each job's wait and evictions, and each track's usage, waiting and totals, from the runs.
void summarise(Timeline& timeline);

} // namespace matchbook::simulation
