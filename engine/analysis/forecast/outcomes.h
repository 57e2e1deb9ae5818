#pragma once

#include "analysis/common/machines.h"
#include "analysis/common/submitters.h"
#include "analysis/common/wording.h"
#include "simulation/settle.h"

namespace matchbook::analysis {

/// What the reports on a settled pool are made from.
struct Outcomes {
    project::ProjectPtr project;
    simulation::Settled settled;
    Submitters submitters;
    MachinesPtr machines;

    /// It has the accounts, shares and quotas as the pool stands.
    const negotiator::CycleResult& firstCycle() const { return settled.cycles.front(); }
    /// "20 CPUs", or just the number where slots are not weighed by their cores.
    QString weightText(double weight) const;
    QString labelOf(pool::SubmitterIndex submitter) const {
        return submitters.labelOf(settled.submitters[submitter].name);
    }
    /// How many of a submitter's jobs started on leftovers.
    int leftoversOf(pool::SubmitterIndex submitter) const;
};

/// Empty unless some submitter ends above its ceiling.
Html describeBrokenCeiling(const Outcomes& outcomes);

} // namespace matchbook::analysis
