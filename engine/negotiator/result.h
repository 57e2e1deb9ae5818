#pragma once

#include "negotiator/candidate.h"
#include "pool/accountant.h"
#include "pool/queue.h"

namespace matchbook::negotiator {

using ads::RowIndex;
using pool::GroupIndex;
using pool::SubmitterIndex;

/// Why a submitter, a group or a job got no more.
enum class Stop : std::uint8_t {
    NothingWaits,
    Share,
    Ceiling,
    Quota,
    ConcurrencyLimit,
    /// The schedd offers only so many jobs in a turn.
    OfferCap,
    /// No slot that is still on offer matches.
    NoMatch,
    /// A constraint on submitters or jobs keeps it from the negotiator.
    Excluded,
    /// Matches were made, and the startd turned the claims down.
    RefusedClaim,
    /// Matches were made, and the schedd found no job for them.
    WastedMatch,
    NegotiatorExits,
};

struct Reason {
    Stop stop = Stop::NothingWaits;
    /// The concurrency limit's name.
    std::string limit{};
    /// The share, ceiling, quota, limit or cap that was reached.
    double amount = 0;
    /// With Stop::NoMatch: the submitter that was served earlier and took the last slot that would have done.
    std::string takenBy{};
    bool byAnotherGroup = false;

    bool operator==(const Reason&) const = default;
};

/// A candidate that outlives its cycle: `keys.name` is empty.
struct Choice {
    std::string slotName;
    Candidate keys;
};

struct Match {
    SubmitterIndex submitter = 0;
    /// The job that the negotiator saw, and the one that the schedd gave the slot to.
    RowIndex request = 0;
    std::optional<RowIndex> job{};
    Choice winner{};
    std::optional<Choice> runnerUp{};
    /// Against the runner-up. Key::Name marks a tie.
    std::optional<Key> decidedBy{};
    /// The remembered list put a better slot behind this one.
    bool outOfOrder = false;
    /// The submitter that loses the slot.
    std::string preempted{};
    /// What the submitter is charged: without a consumption policy, the slot's whole weight.
    double cost = 0;
    int round = 1;
    /// 0 is the spin for submitters below their floor.
    int spin = 1;
    /// The group in whose contest it was made, which is the root for autoregroup.
    GroupIndex contest = pool::rootGroup;
};

struct SubmitterResult {
    /// As the cycle began.
    pool::Account account;
    int idleJobs = 0;
    int runningJobs = 0;
    /// Of the pool or its group's bound, by priorities alone, when it first took part.
    double share = 0;
    double idealWeight = 0;
    int matched = 0;
    double weightMatched = 0;
    Reason stopped{};
    /// Its place in the order rests on an exact tie, which the real pool breaks by when its ad arrived.
    bool orderIsTie = false;
};

/// The figures of the first round, and what the group got in all of them.
struct GroupResult {
    pool::Group group;
    double quota = 0;
    double subtreeQuota = 0;
    double usage = 0;
    double demand = 0;
    double allocated = 0;
    /// The most that its own submitters could reach in its last contest.
    double bound = 0;
    /// Nothing where GROUP_SORT_EXPR is not a number.
    std::optional<double> sortKey{};
    int servedAs = 0;
    int matched = 0;
    double weightMatched = 0;
    Reason stopped{};
};

struct CycleResult {
    std::int64_t now = 0;
    double poolSize = 0;
    /// When it ended, no slot on offer had a free core.
    bool poolIsFull = false;
    std::vector<Match> matches{};
    /// Indexed by SubmitterIndex: everyone with a job in the queue.
    std::vector<SubmitterResult> submitters{};
    /// Indexed by GroupIndex. Empty without groups.
    std::vector<GroupResult> groups{};
    /// Why each kind of job that was tried failed. Other idle jobs share their submitter's reason.
    std::map<std::pair<SubmitterIndex, pool::Autocluster>, Reason> failures{};
    /// The setting on which a daemon would exit. Nothing is matched then.
    std::optional<Diagnostic> error{};
    /// Settings and ads that would change the result and are not modelled.
    Diagnostics unmodelled{};
};

} // namespace matchbook::negotiator
