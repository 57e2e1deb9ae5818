#pragma once

#include "negotiator/result.h"
#include "negotiator/settings.h"

#include <stop_token>

namespace matchbook::negotiator {

class Stock;

/// What lasts from cycle to cycle.
class Negotiator {
public:
    /// Throws pool::DaemonExits.
    explicit Negotiator(const pool::Pool& pool);
    ~Negotiator();

    /// Takes the new ad of a slot, or null if it is gone. Slots go by their rows in the pool's table, and others by
    /// the numbers after those.
    void hearOf(RowIndex slot, const classad::Ad* ad);

    /// Leaves the matched jobs in JobState::Matched. Throws Cancelled and pool::DaemonExits.
    CycleResult runCycle(std::int64_t now, const std::stop_token& stop = {});

    pool::Queue& queue() { return queue_; }
    const Settings& settings() const { return settings_; }
    pool::Accountant& accountant() { return *accountant_; }

private:
    pool::Knobs knobs_;
    Settings settings_;

    std::shared_ptr<pool::Accountant> accountant_;
    pool::Queue queue_;
    ads::RowSet allowedJobs_;
    std::vector<std::uint32_t> jobClasses_;
    std::unique_ptr<Stock> stock_;
};

/// One cycle on the pool as it stands. Throws only Cancelled.
CycleResult negotiate(const pool::Pool& pool, const std::stop_token& stop = {});
/// The result for a pool whose negotiator is not running.
CycleResult failedCycle(const pool::Pool& pool, const Diagnostic& error);

} // namespace matchbook::negotiator
