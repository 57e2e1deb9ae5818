#include "project/earlier_jobs.h"

#include "pool/attributes.h"

namespace matchbook::project {
namespace {

/// For each row of `before`, and for its end, the row in `after`, which has gained dynamic slots.
std::vector<ads::RowIndex> movedRows(const ads::Table& before, const ads::Table& after) {
    std::vector<ads::RowIndex> rows;
    for (ads::RowIndex row = 0; row < after.size() && rows.size() < before.size(); ++row) {
        const auto next = static_cast<ads::RowIndex>(rows.size());
        if (pool::textOf(after[row], pool::attribute::name) == pool::textOf(before[next], pool::attribute::name)) {
            rows.push_back(row);
        }
    }
    rows.resize(before.size() + 1, after.size());
    return rows;
}

} // namespace

void startEarlierJobs(Project& project) {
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
    const simulation::Settled settled = simulation::settle(before, Arrival::OneByOne);
    const std::vector<ads::RowIndex> moved = movedRows(*project.slots, *settled.finalSlots);
    for (KindOfMachine& kind : project.kinds) {
        kind.rowCount = moved[kind.firstRow + kind.rowCount] - moved[kind.firstRow];
        kind.firstRow = moved[kind.firstRow];
    }
    later.insert(later.begin(), settled.finalJobs);
    project.slots = settled.finalSlots;
    project.jobs = ads::Table::concat(later);
}

} // namespace matchbook::project
