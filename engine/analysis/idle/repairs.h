#pragma once

#include "analysis/idle/clauses.h"

namespace matchbook::analysis {

/// A change to an ad that makes it match more.
struct Suggestion {
    /// Whole sentences, with what it gains.
    QString text;
    /// The new definitions.
    std::vector<std::pair<classad::Name, classad::Expression>> changes{};
    /// Found by evaluating the changed ad.
    ads::RowIndex gained = 0;
};

/// The least changes to the job that let it match some of the `wanted` slots, best first. `passing` has the slots
/// that pass each of `conjunctsOf(job)`.
std::vector<Suggestion> suggestForJob(ads::Sweeper& slots, const classad::Ad& job,
                                      const std::vector<ads::RowSet>& passing, const ads::RowSet& wanted,
                                      const classad::Environment& environment);
/// The clauses of the slot's policy without which it would match some of the `wanted` jobs.
std::vector<Suggestion> suggestForSlot(ads::Sweeper& jobs, const classad::Ad& slot, const ads::RowSet& wanted);

} // namespace matchbook::analysis
