#pragma once

#include "analysis/forecast/outcomes.h"

namespace matchbook::analysis {

/// Checks that hold now and would keep it so, about the selected submitter and the pool. The most useful comes first,
/// and those that the project has already are left out.
std::vector<project::Check> proposeChecks(const Outcomes& outcomes, const std::string& submitter);

} // namespace matchbook::analysis
