#pragma once

#include "analysis/compare/comparison.h"

namespace matchbook::analysis {

/// One job or slot, as a row of the old project and of the new.
struct RowPair {
    ads::RowIndex before;
    ads::RowIndex after;
};

/// Searches each policy that differs, starting from a few of these jobs and slots.
std::vector<PolicyFinding> searchPolicies(const project::Project& before, const project::Project& after,
                                          std::span<const RowPair> jobs, std::span<const RowPair> slots,
                                          const std::stop_token& stop);

} // namespace matchbook::analysis
