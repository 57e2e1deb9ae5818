#pragma once

#include "analysis/checks/subjects.h"

namespace matchbook::analysis {

struct CheckResult {
    project::Check check;
    /// How many subjects `where` selects, and of how many `expect` is not true.
    std::int64_t subjects = 0;
    std::int64_t failures = 0;
    /// Those of them for which `expect` is neither true nor false.
    std::int64_t undecided = 0;
    std::optional<CheckSubject> firstFailure{};
    /// "For alice, Running is 4."
    QString firstCase{};
    /// A plain sentence; for a failure, with the case that breaks the check and the values that it rests on.
    QString explanation{};

    /// A check that applies to nothing fails, since a misspelt name would otherwise pass for ever.
    bool passed() const;
};

/// Settles the pool and simulates it, as far as the checks need. Throws Cancelled.
std::vector<CheckResult> runChecks(const project::Project& project, const std::stop_token& stop = {});
/// `settled` is that of `project.pool()`.
std::vector<CheckResult> runChecks(const project::Project& project, const simulation::Settled& settled,
                                   const std::stop_token& stop = {});

/// A check that holds now and fails if the submitter comes to run fewer jobs, for `project::addCheck`.
project::Check checkThatKeeps(const simulation::SubmitterOutcome& submitter);

} // namespace matchbook::analysis
