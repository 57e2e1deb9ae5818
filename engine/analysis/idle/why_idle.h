#pragma once

#include "analysis/idle/repairs.h"
#include "negotiator/preview.h"
#include "simulation/settle.h"

namespace matchbook::analysis {

/// One step of a funnel.
struct Stage {
    /// A clause, or a short phrase.
    QString label;
    /// The ads that pass this step and all before it.
    ads::RowIndex remaining = 0;
    /// Indexes `IdleReport::clauses`, if the step is one of them.
    std::optional<std::size_t> clause{};
};

/// Why a job finds no slot, or a slot no job. "Others" are the slots for a job, and the idle jobs for a slot.
struct IdleReport {
    /// The answer, in a sentence or two of plain text.
    QString headline{};
    ads::RowIndex others = 0;
    /// How many of the others it accepts, how many accept it, and how many do both.
    ads::RowIndex accepts = 0;
    ads::RowIndex acceptedBy = 0;
    ads::RowIndex both = 0;
    /// For a job: the partitionable slots that would match if their running jobs had ended.
    ads::RowIndex whenDrained = 0;

    std::vector<Stage> funnel{};
    /// What its own `Requirements` ask, each counted over all the others.
    std::vector<Clause> clauses{};
    /// The others' `Requirements`, counted over those that it accepts and that refuse it.
    std::optional<Clause> refusals{};
    /// Indexes the fewest `clauses` that none of the others meets together.
    std::vector<std::size_t> conflict{};
    std::vector<Suggestion> suggestions{};
};

/// Answers for the jobs and slots of one pool, reusing its work from one to the next. Not thread-safe.
class IdleAnalyser {
public:
    /// Both must outlive it. Without `settled`, a report stops short of shares, ceilings, quotas and limits.
    IdleAnalyser(const pool::Pool& pool, const simulation::Settled* settled, const std::stop_token& stop = {});

    IdleReport ofJob(ads::RowIndex job);
    IdleReport ofSlot(ads::RowIndex slot);

private:
    ads::RowSet refusedByDynamicSlot(const ads::Row& job, const ads::RowSet& candidates);
    ads::RowIndex matchesWhenDrained(const classad::Ad& request);
    QString fateOf(ads::RowIndex job) const;
    QString fateOfJobs(const ads::RowSet& jobs) const;
    QString headlineOfJob(ads::RowIndex job, const IdleReport& report, ads::RowIndex candidates,
                          ads::RowIndex carvable) const;

    const pool::Pool& pool_;
    const simulation::Settled* settled_;
    std::stop_token stop_;
    ads::Sweeper slots_;
    /// With the default configuration if the real one stops the negotiator.
    std::unique_ptr<negotiator::Preview> preview_;
    std::optional<ads::Sweeper> drained_;
    std::optional<ads::Sweeper> jobs_;
    ads::RowSet partitionable_;
    /// Partitionable slots whose policy reads something that carving changes.
    ads::RowSet sensitiveToCarving_;
    absl::flat_hash_map<ads::RowIndex, const simulation::Placement*> lastPlacementOfJob_;
};

} // namespace matchbook::analysis
