#pragma once

#include "project/project.h"

namespace matchbook::project {

/// Lets the pool settle with the jobs that matchbook.toml calls earlier, so that the others find them running.
/// The slots, the jobs and the rows of the kinds of machine change.
void startEarlierJobs(Project& project);

} // namespace matchbook::project
