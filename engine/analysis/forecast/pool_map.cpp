#include "analysis/forecast/pool_map.h"

#include "analysis/common/ad_labels.h"
#include "negotiator/explain.h"
#include "pool/attributes.h"
#include "text/tr.h"

#include <numeric>

namespace matchbook::analysis {
namespace {

class TenancyRecorder {
public:
    TenancyRecorder(const Outcomes& outcomes, PoolMap& map) : outcomes_(outcomes), map_(map) {
        if (!outcomes.firstCycle().groups.empty()) {
            groups_.emplace(pool::Knobs(outcomes.project->config, "NEGOTIATOR"));
        }
        for (const SubmitterJobs& submitter : outcomes.submitters.all()) {
            holderNamed(submitter.name);
        }
    }

    void record() {
        const ads::Table& slots = *outcomes_.project->slots;
        const auto jobOnSlot = jobsThatRanBefore();
        for (ads::RowIndex row = 0; row < slots.size(); ++row) {
            if (const std::string user = pool::textOf(slots[row], pool::attribute::remoteUser); !user.empty()) {
                const std::string group = pool::textOf(slots[row], pool::attribute::accountingGroup);
                const auto job = jobOnSlot.find(pool::textOf(slots[row], pool::attribute::name));
                add({.holder = holderNamed(group.empty() ? user : group),
                     .slot = row,
                     .job = job == jobOnSlot.end() ? std::nullopt : std::optional(job->second),
                     .amounts = outcomes_.machines->amountsOfSlot[row]},
                    pool::textOf(slots[row], pool::attribute::name));
            }
        }
        for (std::size_t step = 1; const simulation::Placement& placement : outcomes_.settled.placements) {
            if (!placement.refused) {
                add({.holder = holderNamed(outcomes_.settled.submitters[placement.submitter].name),
                     .slot = placement.slot,
                     .job = placement.job,
                     .amounts = {placement.amountOf(pool::attribute::cpus), placement.amountOf(pool::attribute::memory),
                                 placement.amountOf("GPUs")},
                     .fromStep = step,
                     .byLeftovers = placement.byLeftovers},
                    placement.slotName);
            }
            ++step;
        }
    }

private:
    absl::flat_hash_map<std::string, ads::RowIndex> jobsThatRanBefore() const {
        absl::flat_hash_map<std::string, ads::RowIndex> jobBySlotName;
        const ads::Table& jobs = *outcomes_.project->jobs;
        if (const ads::Column* hosts = jobs.column(pool::attribute::remoteHost)) {
            hosts->present().forEach(
                [&](ads::RowIndex job) { jobBySlotName[pool::textOf(jobs[job], hosts->name())] = job; });
        }
        return jobBySlotName;
    }

    /// Whoever held a slot of that name is preempted.
    void add(const Tenancy& tenancy, const std::string& slotName) {
        const auto [entry, isNew] = tenancyBySlotName_.try_emplace(slotName, map_.tenancies.size());
        if (!isNew && tenancy.fromStep > 0) {
            map_.tenancies[std::exchange(entry->second, map_.tenancies.size())].untilStep = tenancy.fromStep;
        }
        map_.tenancies.push_back(tenancy);
    }

    std::uint32_t holderNamed(const std::string& name) {
        const auto [entry, isNew] = holderByName_.try_emplace(name, static_cast<std::uint32_t>(map_.holders.size()));
        if (isNew) {
            map_.holders.push_back(
                {name, outcomes_.submitters.labelOf(name), groups_ ? groups_->groupOf(name) : pool::rootGroup});
        }
        return entry->second;
    }

    const Outcomes& outcomes_;
    PoolMap& map_;
    std::optional<pool::GroupTree> groups_;
    absl::flat_hash_map<std::string, std::uint32_t> holderByName_;
    absl::flat_hash_map<std::string, std::size_t> tenancyBySlotName_;
};

std::vector<Waiting> waitingIn(const simulation::Settled& settled) {
    std::map<std::pair<pool::SubmitterIndex, std::uint32_t>, std::size_t> indexByCause;
    std::vector<Waiting> waiting;
    for (ads::RowIndex row = 0; row < settled.jobs.size(); ++row) {
        if (const auto& job = settled.jobs[row]; job.state == pool::JobState::Idle) {
            const auto [entry, isNew] = indexByCause.try_emplace({job.submitter, job.reason}, waiting.size());
            if (isNew) {
                waiting.push_back({job.submitter, row, 0, negotiator::explain(settled.reasons[job.reason])});
            }
            ++waiting[entry->second].jobs;
        }
    }
    std::ranges::stable_sort(waiting, std::greater(), &Waiting::jobs);
    return waiting;
}

constexpr int mostNamedStarts = 3;

Html describeEachStart(const Outcomes& outcomes, const PoolMap& map) {
    QStringList sentences;
    for (const Tenancy& tenancy : map.tenancies) {
        if (tenancy.fromStep > 0) {
            const ads::Row job = (*outcomes.project->jobs)[*tenancy.job];
            const Machines& machines = *outcomes.machines;
            sentences.append(Tr::tr("Job %1 (%2) starts on %3.")
                                 .arg(jobLabel(job), describeRequest(job),
                                      strong(machines.each[machines.machineOfSlot[tenancy.slot]].label)));
        }
    }
    return joinSentences(sentences);
}

/// The submitter who starts most jobs, and how they lie across the machines.
Html describeBusiest(const Outcomes& outcomes, const PoolMap& map) {
    std::vector<int> started(map.holders.size());
    for (const Tenancy& tenancy : map.tenancies) {
        started[tenancy.holder] += tenancy.fromStep > 0 ? 1 : 0;
    }
    const int total = std::reduce(started.begin(), started.end());
    if (total == 0) {
        return map.tenancies.empty() ? Tr::tr("<b>No job starts.</b>") : Tr::tr("<b>No further job starts.</b>");
    }
    if (total <= mostNamedStarts) {
        return describeEachStart(outcomes, map);
    }
    const auto busiest = static_cast<std::uint32_t>(std::ranges::max_element(started) - started.begin());
    std::map<std::uint32_t, int> jobsByMachine;
    int running = 0;
    for (const Tenancy& tenancy : map.tenancies) {
        if (tenancy.holder == busiest && tenancy.untilStep > outcomes.settled.placements.size()) {
            ++jobsByMachine[outcomes.machines->machineOfSlot[tenancy.slot]];
            ++running;
        }
    }
    const Html name = strong(map.holders[busiest].label);
    const auto machines = static_cast<int>(jobsByMachine.size());
    const bool isEven = machines > 1 && std::ranges::all_of(jobsByMachine, [&](const auto& entry) {
                            return entry.second * machines == running;
                        });
    const Html spread =
        isEven
            ? Tr::tr("%1 runs <b>%Ln job on each</b> of %2 machines.<|>%1 runs <b>%Ln jobs on each</b> of %2 machines.",
                     nullptr, running / machines)
                  .arg(name, formatNumber(machines))
        : machines == 1 ? Tr::tr("%1 runs %Ln job on %2.<|>%1 runs %Ln jobs on %2.", nullptr, running)
                              .arg(name, strong(outcomes.machines->each[jobsByMachine.begin()->first].label))
                        : Tr::tr("%1 runs %Ln job on %2 machines.<|>%1 runs %Ln jobs on %2 machines.", nullptr, running)
                              .arg(name, formatNumber(machines));
    return total == started[busiest]
               ? spread
               : joinSentences({Tr::tr("%Ln job starts.<|>%Ln jobs start.", nullptr, total), spread});
}

Html describeWaiting(const Outcomes& outcomes, const std::vector<Waiting>& waiting) {
    if (waiting.empty()) {
        return Tr::tr("No job waits.");
    }
    const auto& placements = outcomes.settled.placements;
    const bool allRefused = !placements.empty() &&
                            std::ranges::all_of(placements, [](const auto& each) { return each.refused.has_value(); });
    int jobs = 0;
    for (const Waiting& each : waiting) {
        jobs += each.jobs;
    }
    const bool oneReason =
        std::ranges::all_of(waiting, [&](const Waiting& each) { return each.reason == waiting.front().reason; });
    return joinSentences({Tr::tr("%Ln job waits.<|>%Ln jobs wait.", nullptr, jobs),
                          allRefused  ? escaped(explain(placements.front(), outcomes.settled))
                          : oneReason ? escaped(waiting.front().reason)
                                      : Html()});
}

} // namespace

PoolMap poolMapOf(const Outcomes& outcomes) {
    PoolMap map{.waiting = waitingIn(outcomes.settled)};
    TenancyRecorder(outcomes, map).record();
    map.headline = describeBrokenCeiling(outcomes);
    if (map.headline.isEmpty()) {
        map.headline = joinSentences({describeBusiest(outcomes, map), describeWaiting(outcomes, map.waiting)});
    }
    return map;
}

Html describeStep(const Outcomes& outcomes, std::size_t step) {
    if (step == 0) {
        return Tr::tr("This is the pool before the first cycle.");
    }
    const simulation::Placement& placement = outcomes.settled.placements[step - 1];
    const QString sentence = placement.refused ? Tr::tr("Cycle %1: %4 refuses job %2 of %3.")
                                               : Tr::tr("Cycle %1: job %2 of %3 starts on %4.");
    return joinSentences(
        {sentence.arg(QString::number(placement.cycle + 1), strong(jobLabel((*outcomes.project->jobs)[placement.job])),
                      escaped(outcomes.labelOf(placement.submitter)),
                      strong(slotLabel((*outcomes.project->slots)[placement.slot]))),
         escaped(explain(placement, outcomes.settled))});
}

} // namespace matchbook::analysis
