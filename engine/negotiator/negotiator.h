#pragma once

#include "negotiator/result.h"
#include "negotiator/settings.h"

#include <stop_token>

namespace matchbook::negotiator {

/// What lasts from cycle to cycle.
class Negotiator {
public:
    /// Throws pool::DaemonExits.
    explicit Negotiator(const pool::Pool& pool);

    /// Leaves the matched jobs in JobState::Matched. Throws Cancelled and pool::DaemonExits.
    CycleResult runCycle(const ads::TablePtr& slots, std::int64_t now, const std::stop_token& stop = {});

    pool::Queue& queue() { return queue_; }
    const Settings& settings() const { return settings_; }
    /// Tells it the weight of the slot that a job has started on.
    void setRunningWeight(RowIndex job, double weight) { weightOfRunningJob_[job] = weight; }

private:
    pool::Knobs knobs_;
    Settings settings_;
    classad::Environment environment_;
    std::shared_ptr<pool::Accountant> accountant_;
    pool::Queue queue_;
    ads::RowSet allowedJobs_;
    /// What each job counts for in its group's demand.
    std::vector<double> weightOfRunningJob_;
    std::vector<double> weightOfIdleJob_;
};

/// One cycle on the pool as it stands. Throws only Cancelled.
CycleResult negotiate(const pool::Pool& pool, const std::stop_token& stop = {});
/// The result for a pool whose negotiator is not running.
CycleResult failedCycle(const pool::Pool& pool, const Diagnostic& error);

} // namespace matchbook::negotiator
