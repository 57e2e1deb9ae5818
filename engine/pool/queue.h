#pragma once

#include "pool/autoclusters.h"

namespace matchbook::pool {

using SubmitterIndex = std::uint32_t;

enum class JobState : std::uint8_t {
    /// Held, finished, not yet arrived, or of a universe that is not negotiated for.
    Outside,
    Idle,
    /// It has a slot whose claim is still to be made.
    Matched,
    Running,
};

/// Neighbours of one autocluster, as the schedd offers them.
struct Request {
    RowIndex job;
    int count;
};

/// The schedds: who has which jobs, in what order they are offered, and which job takes a slot.
class Queue {
public:
    struct Submitter {
        std::string name;
        /// In the order offered, whatever their state.
        std::vector<RowIndex> jobs{};
    };

    /// `negotiatorPolicy` is its ranks, preemption expressions and job constraint, whose job attributes also divide
    /// autoclusters.
    Queue(const Pool& pool, std::span<const classad::Expression> negotiatorPolicy);

    const ads::Table& jobs() const { return *jobs_; }
    /// In alphabetical order.
    const std::vector<Submitter>& submitters() const { return submitters_; }
    std::optional<SubmitterIndex> submitterNamed(std::string_view name) const;
    SubmitterIndex submitterOf(RowIndex job) const { return submitterOfJob_[job]; }
    Autocluster autoclusterOf(RowIndex job) const { return autoclusterOfJob_[job]; }
    JobState state(RowIndex job) const { return states_[job]; }
    /// A job that runs counts for `weight` in its submitter's demand. Without one, it counts for its estimate.
    void setState(RowIndex job, JobState state, std::optional<double> weight = {});
    /// For each job, the weight of the slot that it is expected to get. Until they are set, each is 1.
    void setEstimates(std::vector<double> weights);

    struct Tally {
        int idle = 0;
        int running = 0;
        /// The weight of all its jobs that are not outside.
        double demand = 0;
    };
    const Tally& tallyOf(SubmitterIndex submitter) const { return lines_[submitter].tally; }

    /// The most jobs offered in a turn, if there is a limit.
    std::optional<int> offerCap() const { return offerCap_; }
    struct Offer {
        std::vector<Request> requests;
        /// More jobs wait behind these.
        bool capped = false;
    };
    Offer offer(SubmitterIndex submitter, const ads::RowSet& allowed) const;
    /// The submitter's first idle job that can use the slot under these concurrency limits.
    std::optional<RowIndex> firstJobFor(SubmitterIndex submitter, const classad::Ad& slot, std::string_view limits,
                                        const classad::Environment& environment) const;

private:
    bool canUse(RowIndex job, const classad::Ad& slot, const classad::Environment& environment) const;
    void count(RowIndex job, int change);

    /// A submitter's jobs, by their positions in the order offered.
    struct Line {
        ads::RowSet idle;
        /// For each position, where the next autocluster begins.
        std::vector<RowIndex> endOfLike{};
        /// No job before this position is idle.
        mutable RowIndex front = 0;
        Tally tally{};

        std::optional<RowIndex> firstIdle() const;
    };

    ads::TablePtr jobs_;
    std::vector<Submitter> submitters_;
    std::vector<SubmitterIndex> submitterOfJob_;
    std::vector<Autocluster> autoclusterOfJob_;
    std::vector<JobState> states_;
    std::vector<RowIndex> positionOfJob_;
    std::vector<double> estimates_;
    std::vector<double> weights_;
    std::vector<Line> lines_;
    std::optional<int> offerCap_;
};

/// Each job that has a `RemoteHost`, with the slot of that name.
std::vector<std::pair<RowIndex, RowIndex>> slotsOfRunningJobs(const ads::Table& jobs, const ads::Table& slots);
/// The queue under HTCondor's defaults, for when the configuration stops a daemon.
Queue unconfiguredQueue(const Pool& pool);
/// The domain of jobs that have no `User`.
std::string defaultDomain(const config::Config& config);

} // namespace matchbook::pool
