#pragma once

#include "negotiator/result.h"
#include "pool/startds.h"

#include <stop_token>

namespace matchbook::simulation {

using ads::RowIndex;
using pool::Refusal;
using pool::SubmitterIndex;

enum class Arrival : std::uint8_t {
    Together,
    /// The pool settles after each cluster, in order of id.
    OneByOne,
};

/// One attempt to start a job. Slots are rows of the pool's table: a new dynamic slot goes by its parent's.
struct Placement {
    RowIndex job = 0;
    SubmitterIndex submitter = 0;
    RowIndex slot = 0;
    /// If it is not 0, the number of a dynamic slot that was carved from that row since.
    int dynamicSlot = 0;
    /// The slot that the job runs on, which for a partitionable slot is the new dynamic one.
    std::string slotName{};
    /// Indexes `Settled::cycles`, and that cycle's matches. With leftovers, it is the match that began the chain.
    std::size_t cycle = 0;
    std::size_t match = 0;
    bool byLeftovers = false;
    /// Several machines asked for leftover jobs at once, and the real pool may deal them out otherwise.
    bool restsOnRace = false;
    std::optional<Refusal> refused{};
    /// What the slot holds, by resource: "Cpus", "Memory", "Disk", "GPUs" and so on.
    pool::Amounts resources{};
    double weight = 0;
    /// The job that was evicted for this one, if it is in the queue.
    std::optional<RowIndex> evicted{};

    double amountOf(classad::Name resource) const;
};

struct SubmitterOutcome {
    std::string name;
    /// Jobs that ran before included.
    int running = 0;
    int idle = 0;
    /// The weight of the slots that it holds in the end.
    double weight = 0;
    negotiator::Reason stopped{};
};

struct Settled {
    /// Never empty. The first has the accounts, shares and quotas as the pool stands. Slots in matches are rows of
    /// the pool's table.
    std::vector<negotiator::CycleResult> cycles{};
    /// In the order made, refused ones included.
    std::vector<Placement> placements{};
    /// Indexed by SubmitterIndex.
    std::vector<SubmitterOutcome> submitters{};
    /// For each row of the job table.
    struct JobOutcome {
        pool::JobState state = pool::JobState::Outside;
        SubmitterIndex submitter = 0;
        pool::Autocluster autocluster = 0;
        /// Indexes `reasons`. For an idle job, why it waits.
        std::uint32_t reason = 0;
        /// For a running job, the row of the pool's table that it runs on or under.
        std::optional<RowIndex> slot{};
    };
    std::vector<JobOutcome> jobs{};
    std::vector<negotiator::Reason> reasons{{}};
    std::vector<int> runningAfterCycle{};
    /// False if jobs were still moving when the limit on cycles was reached, as when preemption goes in circles.
    bool cameToRest = true;

    /// The ads in the end. New dynamic slots follow their parent, so rows differ from the pool's; job rows do not.
    ads::TablePtr finalSlots{};
    ads::TablePtr finalJobs{};
    std::vector<pool::SlotId> idOfFinalSlot{};
    std::optional<Diagnostic> negotiatorError{};
    Diagnostics unmodelled{};
};

/// Runs cycles and claims until nothing more starts. No job ends. Throws only Cancelled.
Settled settle(const pool::Pool& pool, Arrival arrival = Arrival::Together, const std::stop_token& stop = {});

QString explain(Refusal refusal);
/// How the job got there, or why the startd refused it.
QString explain(const Placement& placement, const Settled& settled);

} // namespace matchbook::simulation
