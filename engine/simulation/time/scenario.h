#pragma once

#include "pool/accountant.h"
#include "simulation/time/durations.h"

#include <limits>
#include <vector>

namespace matchbook::simulation {

constexpr Seconds never = std::numeric_limits<Seconds>::max() / 2;

/// What one job and its owner do of their own accord.
struct JobPlan {
    Seconds arrives = 0;
    /// An evicted job starts again from the beginning.
    Seconds runTime = hour;
    /// When its owner calls `condor_rm`.
    Seconds removed = never;
};

/// A call of `condor_userprio`.
struct AdminAction {
    Seconds at = 0;
    std::string submitter{};
    std::optional<double> factor{};
    /// -1 lifts it.
    std::optional<std::int64_t> ceiling{};
    std::optional<std::int64_t> floor{};
    /// The pattern of the rule, where the periodic script makes the call.
    std::string rule{};

    void applyTo(pool::Accountant& accountant) const;
};

/// All that happens to a pool from outside.
struct Scenario {
    Seconds length = day;
    /// For each row of the pool's jobs.
    std::vector<JobPlan> jobs{};
    /// In order of time.
    std::vector<AdminAction> actions{};
    /// For claimed slots whose job is not in the queue.
    Seconds otherRunTime = hour;
};

} // namespace matchbook::simulation
