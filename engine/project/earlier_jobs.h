#pragma once

#include "project/project.h"

#include <stop_token>

namespace matchbook::project {

/// Lets the pool settle with the jobs that matchbook.toml calls earlier, so that the others find them running.
/// The slots, the jobs and the rows of the kinds of machine change.
void startEarlierJobs(Project& project, const std::stop_token& stop);

} // namespace matchbook::project
