#pragma once

#include "simulation/settle.h"

#include <absl/container/flat_hash_map.h>

namespace matchbook::simulation {

using JobOnSlot = absl::flat_hash_map<pool::SlotId, RowIndex>;

JobOnSlot jobsRunningIn(const pool::Pool& pool, const pool::Queue& queue);

/// Fills in each job's and each submitter's outcome, and the final job ads, from the cycles and placements.
void describeOutcome(Settled& settled, const pool::Pool& pool, const pool::Queue& queue, const JobOnSlot& jobOnSlot);

} // namespace matchbook::simulation
