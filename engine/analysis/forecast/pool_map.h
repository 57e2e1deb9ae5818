#pragma once

#include "analysis/forecast/outcomes.h"

namespace matchbook::analysis {

/// Someone who holds slots, in the queue or not.
struct Holder {
    std::string name;
    QString label;
    /// Indexes the first cycle's groups, if there are any.
    pool::GroupIndex group;
};

/// A part of a machine that someone holds for a while. Step N is the pool after N placements.
struct Tenancy {
    std::uint32_t holder;
    ads::RowIndex slot;
    std::optional<ads::RowIndex> job;
    Amounts amounts;
    std::size_t fromStep = 0;
    std::size_t untilStep = std::numeric_limits<std::size_t>::max();
    bool byLeftovers = false;
};

/// A submitter's jobs that wait for one reason.
struct Waiting {
    pool::SubmitterIndex submitter;
    ads::RowIndex firstJob;
    int jobs;
    QString reason;
};

/// Who holds what, match by match.
struct PoolMap {
    Html headline{};
    /// The queue's submitters come first, in the order of `Submitters::all`.
    std::vector<Holder> holders{};
    std::vector<Tenancy> tenancies{};
    /// The most jobs first.
    std::vector<Waiting> waiting{};
};

PoolMap poolMapOf(const Outcomes& outcomes);
/// What happens in a step, and why.
Html describeStep(const Outcomes& outcomes, std::size_t step);

} // namespace matchbook::analysis
