#include "project/earlier_jobs.h"

#include "pool/startds.h"
#include "simulation/settle.h"

namespace matchbook::project {

void startEarlierJobs(Project& project, const std::stop_token& stop) {
    std::vector<ads::TablePtr> earlier;
    std::vector<ads::TablePtr> later;
    for (std::size_t index = 0; index < std::min(project.submitted, project.settings.jobs.size()); ++index) {
        if (const submit::Submission& submission = *project.submissions[index]; submission.accepted()) {
            (project.settings.jobs[index].earlier ? earlier : later).push_back(submission.jobs);
        }
    }
    if (earlier.empty()) {
        return;
    }
    pool::Pool before = project.pool();
    before.jobs = ads::Table::concat(earlier);
    const simulation::Settled settled = simulation::settle(before, Arrival::OneByOne, stop);

    for (KindOfMachine& kind : project.kinds) {
        std::tie(kind.firstRow, kind.rowCount) = pool::movedRows(settled.idOfFinalSlot, kind.firstRow, kind.rowCount);
    }
    later.insert(later.begin(), settled.finalJobs);
    project.slots = settled.finalSlots;
    project.jobs = ads::Table::concat(later);
}

} // namespace matchbook::project
