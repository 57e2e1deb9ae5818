#include "simulation/outcome.h"

#include "pool/attributes.h"

#include <algorithm>

namespace matchbook::simulation {
namespace {

using negotiator::Reason;
using pool::JobState;

ads::TablePtr finalJobAds(const Settled& settled, const pool::Pool& pool) {
    std::map<RowIndex, classad::ClassAd> layers;
    for (const Placement& placement : settled.placements) {
        if (placement.refused) {
            continue;
        }
        layers[placement.job].set(pool::attribute::jobStatus, classad::Value::integer(2));
        layers[placement.job].set(pool::attribute::remoteHost, classad::Value::string(placement.slotName));
        if (placement.evicted) {
            layers[*placement.evicted].set(pool::attribute::jobStatus, classad::Value::integer(1));
            layers[*placement.evicted].remove(pool::attribute::remoteHost);
        }
    }
    std::vector<ads::Table::Change> changes;
    changes.reserve(layers.size());
    for (const auto& [job, layer] : layers) {
        changes.push_back({job, &layer});
    }
    return changes.empty() ? pool.jobs : pool.jobs->withChanges(changes);
}

/// What each submitter holds in the end: what it held when the last cycle began, and what moved in that cycle.
void weighHoldings(Settled& settled) {
    const negotiator::CycleResult& last = settled.cycles.back();
    for (const Placement& placement : settled.placements) {
        if (placement.refused || placement.cycle + 1 < settled.cycles.size()) {
            continue;
        }
        settled.submitters[placement.submitter].weight += placement.weight;
        const auto loser =
            std::ranges::find(settled.submitters, last.matches[placement.match].preempted, &SubmitterOutcome::name);
        if (loser != settled.submitters.end()) {
            loser->weight -= placement.weight;
        }
    }
}

std::uint32_t reasonIndex(Settled& settled, const Reason& reason) {
    const auto index = static_cast<std::uint32_t>(std::ranges::find(settled.reasons, reason) - settled.reasons.begin());
    if (index == settled.reasons.size()) {
        settled.reasons.push_back(reason);
    }
    return index;
}

} // namespace

void describeOutcome(Settled& settled, const pool::Pool& pool, const pool::Queue& queue, const JobOnSlot& jobOnSlot) {
    const negotiator::CycleResult& last = settled.cycles.back();
    for (const negotiator::SubmitterResult& submitter : last.submitters) {
        settled.submitters.push_back(
            {.name = submitter.account.name, .weight = submitter.account.usage, .stopped = submitter.stopped});
    }
    weighHoldings(settled);

    auto reasonOfKind = last.failures;
    // That nothing is free in the end says less than who took it. While cores are free, nobody is to blame.
    const auto recall = [](Reason& final, const Reason& earlier) {
        final = final == Reason{negotiator::Stop::NoMatch} && !earlier.takenBy.empty() ? earlier : final;
    };
    for (std::size_t index = settled.cycles.size(); last.poolIsFull && index-- > 0;) {
        const negotiator::CycleResult& cycle = settled.cycles[index];
        for (const auto& [kind, reason] : cycle.failures) {
            if (const auto found = reasonOfKind.find(kind); found != reasonOfKind.end()) {
                recall(found->second, reason);
            }
        }
        for (SubmitterIndex submitter = 0; submitter < settled.submitters.size(); ++submitter) {
            recall(settled.submitters[submitter].stopped, cycle.submitters[submitter].stopped);
        }
    }
    for (const Placement& placement : settled.placements) {
        if (placement.refused && placement.cycle + 1 == settled.cycles.size()) {
            settled.submitters[placement.submitter].stopped = {negotiator::Stop::RefusedClaim};
            reasonOfKind[{placement.submitter, queue.autoclusterOf(placement.job)}] = {negotiator::Stop::RefusedClaim};
        }
    }
    std::map<std::pair<SubmitterIndex, pool::Autocluster>, std::uint32_t> indexOfKind;
    for (RowIndex job = 0; job < pool.jobs->size(); ++job) {
        Settled::JobOutcome& outcome = settled.jobs.emplace_back(
            Settled::JobOutcome{queue.state(job), queue.submitterOf(job), queue.autoclusterOf(job)});
        SubmitterOutcome& submitter = settled.submitters[outcome.submitter];
        submitter.running += outcome.state == JobState::Running ? 1 : 0;
        if (outcome.state == JobState::Idle) {
            ++submitter.idle;
            const auto [kind, isNew] = indexOfKind.try_emplace({outcome.submitter, queue.autoclusterOf(job)});
            if (isNew) {
                kind->second =
                    reasonIndex(settled, reasonOfKind.try_emplace(kind->first, submitter.stopped).first->second);
            }
            outcome.reason = kind->second;
        }
    }
    for (SubmitterOutcome& submitter : settled.submitters) {
        submitter.stopped = submitter.idle > 0 ? submitter.stopped : Reason{};
    }
    for (const auto& [slot, job] : jobOnSlot) {
        settled.jobs[job].slot = slot.row;
    }
    settled.finalJobs = finalJobAds(settled, pool);
}

JobOnSlot jobsRunningIn(const pool::Pool& pool, const pool::Queue& queue) {
    JobOnSlot jobOnSlot;
    for (const auto& [job, slot] : pool::slotsOfRunningJobs(*pool.jobs, *pool.slots)) {
        if (queue.state(job) == JobState::Running) {
            jobOnSlot[{slot}] = job;
        }
    }
    return jobOnSlot;
}

} // namespace matchbook::simulation
