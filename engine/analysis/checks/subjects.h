#pragma once

#include "project/project.h"
#include "simulation/time/timeline.h"

#include <functional>

namespace matchbook::analysis {

/// One of the things that a check is about.
struct CheckSubject {
    /// "3.0", "alice@example.org" or "alice@example.org on node-1.example.org".
    QString label{};
    std::optional<ads::RowIndex> job{};
    /// It is TARGET: the slot that the job runs on or under, or a machine's first.
    std::optional<ads::RowIndex> slot{};
    std::string submitter{};
};

/// The ad is MY, and lives only during the call.
using VisitSubject = std::function<void(const CheckSubject& subject, const classad::Ad& facts)>;

void forEachSubject(project::Each each, const project::Project& project, const simulation::Settled& settled,
                    const VisitSubject& visit);

/// Machines are no subjects here. A job that is not one of the project's queue has no row.
void forEachSubject(project::Each each, const project::Project& project, const simulation::Timeline& timeline,
                    const VisitSubject& visit);

/// The machine of a job that runs on a known slot. Empty for any other.
std::string machineOfJob(const project::Project& project, const simulation::Settled& settled, ads::RowIndex job);

} // namespace matchbook::analysis
