#pragma once

#include "pool/groups.h"
#include "pool/queue.h"
#include "pool/startds.h"
#include "simulation/time/scenario.h"

#include <stop_token>

namespace matchbook::simulation {

enum class Ending : std::uint8_t { StillRunning, Finished, Evicted, Removed };

/// One stay of a job on a slot.
struct Run {
    /// Nothing for a claim in the dump whose job is not in the queue.
    std::optional<ads::RowIndex> job{};
    /// Nothing for such a claim whose holder has no job in the queue at all.
    std::optional<pool::SubmitterIndex> submitter{};
    /// Nothing for a running job in the dump whose slot is not in the pool.
    std::optional<pool::SlotId> slot{};
    /// Before 0 for most that ran already.
    Seconds start = 0;
    Seconds end = never;
    /// The slot's.
    double weight = 0;
    /// The job whose requests gave a new dynamic slot its size.
    std::optional<ads::RowIndex> carvedFor{};
    /// Before `start` where the claim is used again.
    Seconds claimed = 0;
    bool ranAlready = false;
    Ending ending = Ending::StillRunning;
};

/// From arrival to first start, over the jobs that were ever idle. One that never starts counts as long as it waits.
struct Waits {
    std::int64_t jobs = 0;
    double mean = 0;
    Seconds median = 0;
    Seconds longest = 0;
};

/// A submitter, a group with its subgroups, or the pool. Each series has a value for each step, which is NaN where
/// there is none.
struct Track {
    std::string name{};
    /// A submitter's group, or a group's parent. Indexes `Timeline::groups`.
    std::optional<pool::GroupIndex> group{};

    /// Means over the step: the weight of the slots in use, and the number of idle jobs.
    std::vector<double> usage{};
    std::vector<double> waiting{};
    /// The mean wait, in seconds, of the jobs that first started in the step.
    std::vector<double> wait{};
    /// As the step ends. Only submitters have an effective priority and a factor.
    std::vector<double> priority{};
    std::vector<double> factor{};
    /// A submitter's ceiling, a group's quota, or the pool's size.
    std::vector<double> limit{};

    /// Nothing if it never has a job.
    std::optional<Seconds> firstArrival{};
    double weightHours = 0;
    /// The part of it that evicted and removed jobs used.
    double wastedWeightHours = 0;
    std::int64_t started = 0;
    std::int64_t finished = 0;
    std::int64_t evicted = 0;
    Waits waits{};
    /// In the end.
    std::int64_t running = 0;
    std::int64_t idle = 0;
    double weight = 0;
};

/// What became of a job by the end.
struct JobFate {
    pool::SubmitterIndex submitter = 0;
    /// It was idle or running at some time: it is not held, nor still to arrive.
    bool tookPart = false;
    pool::JobState state = pool::JobState::Outside;
    /// Nothing if it ran already.
    std::optional<Seconds> wait{};
    std::int32_t evictions = 0;
    /// Indexes `Timeline::runs`.
    std::optional<std::uint32_t> lastRun{};
};

struct Timeline {
    /// As it began. Its clock is second 0.
    pool::Pool pool{};
    Scenario scenario{};

    /// Step `i` covers the seconds from `i * step`; the last may be shorter. There are at most `maxSteps`.
    static constexpr Seconds maxSteps = 480;
    Seconds step = 1;
    /// Indexed by SubmitterIndex.
    std::vector<Track> submitters{};
    /// Indexed by GroupIndex, so the root comes first. Empty without groups.
    std::vector<Track> groups{};
    /// Includes the claims whose jobs are not in the queue.
    Track whole{};

    /// When the negotiator's cycles were held.
    std::vector<Seconds> cycles{};
    /// In order of start, after those that ran already.
    std::vector<Run> runs{};
    /// For each row of the pool's jobs.
    std::vector<JobFate> jobs{};

    /// Nothing starts then.
    std::optional<Diagnostic> negotiatorError{};
    Diagnostics unmodelled{};

    std::size_t stepCount() const { return static_cast<std::size_t>((scenario.length + step - 1) / step); }
    Seconds endOfStep(std::size_t index) const {
        return std::min(scenario.length, static_cast<Seconds>(index + 1) * step);
    }
};

/// Plays the scenario: jobs arrive, run and end, priorities decay, and claims are used again. It runs on one thread,
/// and the same inputs give the same result. Throws only Cancelled.
Timeline simulate(pool::Pool pool, Scenario scenario, const std::stop_token& stop = {});

} // namespace matchbook::simulation
