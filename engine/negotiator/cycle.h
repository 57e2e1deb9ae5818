#pragma once

#include "negotiator/limits.h"
#include "negotiator/match_list.h"

#include <stop_token>

// The phases of a cycle, outermost first: rounds over the groups, a contest in each, a turn for each submitter.
namespace matchbook::negotiator {

/// What a turn may spend, and has spent.
struct Budget {
    double limit = 0;
    /// For slots that nobody holds.
    double idleLimit = 0;
    double used = 0;
    double usedIdle = 0;
};

/// The candidates of the last search. They serve like requests without any expression being evaluated again.
struct Remembered {
    SubmitterIndex submitter;
    pool::Autocluster autocluster;
    bool rankOnly;
    std::optional<MatchList> list{};
    bool turnedDownAsUnaffordable = false;
};

/// What the phases share.
struct Cycle {
    const Settings& settings;
    pool::Accountant& accountant;
    pool::Queue& queue;
    const ads::RowSet& allowedJobs;
    /// Empty if no two jobs can be taken as alike.
    std::span<const JobClass> jobClasses;
    Market& market;
    Limits limits;
    std::stop_token stop;
    CycleResult result{};
    /// Indexed by SubmitterIndex.
    std::vector<pool::Account*> accounts{};
    std::unique_ptr<Remembered> remembered{};
    int round = 1;
};

using Submitters = std::vector<SubmitterIndex>;

/// `demand` is indexed by SubmitterIndex.
void holdRounds(Cycle& cycle, const Submitters& submitters, std::span<const double> demand);

struct Contest {
    GroupIndex group = pool::rootGroup;
    /// What the group's own submitters may hold in all.
    double bound = std::numeric_limits<double>::infinity();
    /// False without groups, and in the last contest of autoregroup.
    bool countsGroupUsage = false;
};
/// Those who can use no more leave `submitters`.
void holdContest(Cycle& cycle, const Contest& contest, Submitters& submitters);

/// Why a submitter finds no slot, when `last` took the last one that it could have used.
Reason lostTo(const Cycle& cycle, SubmitterIndex submitter, const Match& last);

struct Turn {
    SubmitterIndex submitter = 0;
    GroupIndex contest = pool::rootGroup;
    int spin = 1;
    /// In an opening spin, a submitter at its limit goes on for slots that prefer its jobs.
    bool opening = false;
    Budget budget{};
    double headroom = 0;
    /// What to say if the budget ends the turn.
    Reason atLimit{};
};
/// Returns whether the submitter stays in the contest. Lowers `pieLeft` by the cost of each match.
bool takeTurn(Cycle& cycle, Turn turn, double& pieLeft);

} // namespace matchbook::negotiator
