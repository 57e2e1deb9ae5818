#pragma once

#include "analysis/checks/subjects.h"

namespace matchbook::analysis {

struct CheckResult {
    project::Check check;
    /// How many subjects `where` selects, and of how many `expect` is not true.
    std::int64_t subjects = 0;
    std::int64_t failures = 0;
    std::optional<CheckSubject> firstFailure{};
    /// A plain sentence; for a failure, with the case that breaks the check and the values that it rests on.
    QString explanation{};

    /// A check that applies to nothing fails, since a misspelt name would otherwise pass for ever.
    bool passed() const { return subjects > 0 && failures == 0; }
};

/// `settled` is that of `project.pool()`.
std::vector<CheckResult> runChecks(const project::Project& project, const simulation::Settled& settled);

/// A check that holds now and fails if the submitter comes to run fewer jobs, for `project::addCheck`.
project::Check checkThatKeeps(const simulation::SubmitterOutcome& submitter);

} // namespace matchbook::analysis
