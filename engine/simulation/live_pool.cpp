#include "simulation/live_pool.h"

#include "pool/attributes.h"
#include "text/cancel.h"

namespace matchbook::simulation {

using pool::JobState;
using pool::SlotId;

LivePool::LivePool(const pool::Pool& pool, const pool::Reach& read, std::stop_token stop)
    : pool_(pool),
      stop_(std::move(stop)),
      negotiator_(pool),
      startds_(pool, read),
      environment_(pool.environment),
      leftovers_(pool::Knobs(pool.config, "SCHEDD").flag("CLAIM_PARTITIONABLE_LEFTOVERS", true)),
      interval_(static_cast<std::int64_t>(
          pool::Knobs(pool.config, "NEGOTIATOR").number("NEGOTIATOR_INTERVAL", 0, 1e9).value_or(60))),
      jobOnSlot_(jobsRunningIn(pool, queue())) {}

pool::Queue::Tally LivePool::tally() {
    pool::Queue::Tally all;
    for (SubmitterIndex submitter = 0; submitter < queue().submitters().size(); ++submitter) {
        all.idle += queue().tallyOf(submitter).idle;
        all.running += queue().tallyOf(submitter).running;
    }
    return all;
}

RowIndex LivePool::numberOf(SlotId slot) {
    if (slot.number == 0) {
        return slot.row;
    }
    const auto [known, isNew] = numberOfAdded_.try_emplace(slot, pool_.slots->size() + added_.size());
    if (isNew) {
        added_.push_back(slot);
    }
    return known->second;
}

LivePool::Negotiated LivePool::negotiate() {
    startds_.advertise(environment_,
                       [this](SlotId slot, const classad::Ad* ad) { negotiator_.hearOf(numberOf(slot), ad); });
    Negotiated result{negotiator_.runCycle(environment_.now, stop_), {}};
    const auto idOf = [this](RowIndex number) {
        return number < pool_.slots->size() ? SlotId{number} : added_[number - pool_.slots->size()];
    };
    for (std::size_t index = 0; index < result.cycle.matches.size(); ++index) {
        negotiator::Match& match = result.cycle.matches[index];
        if (match.job) {
            result.claims.push_back({idOf(match.winner.keys.slot), match.submitter, match.job, index,
                                     result.cycle.submitters[match.submitter].account.group, match.contest});
        }
        for (negotiator::Choice* choice : {&match.winner, match.runnerUp ? &*match.runnerUp : nullptr}) {
            if (choice != nullptr) {
                choice->keys.slot = idOf(choice->keys.slot).row;
            }
        }
    }
    return result;
}

std::vector<Placement> LivePool::claim(std::deque<Claim> claims) {
    std::vector<Placement> placements;
    for (; !claims.empty(); claims.pop_front()) {
        throwIfCancelled(stop_);
        std::optional<Placement> placement = attempt(claims.front());
        if (!placement) {
            continue;
        }
        if (leftovers_ && !placement->refused && placement->dynamicSlot != claims.front().slot.number) {
            Claim next = claims.front();
            next.job.reset();
            next.afterCarving = placement->dynamicSlot;
            claims.push_back(next);
        }
        placements.push_back(std::move(*placement));
    }
    return placements;
}

pool::Claimant LivePool::claimant(const Claim& claim, const classad::Ad& job) {
    const pool::GroupTree& groups = negotiator_.accountant().groups();
    return {job, queue().submitters()[claim.submitter].name, groups[claim.group].name, groups[claim.contest].name,
            claim.afterCarving};
}

std::optional<Placement> LivePool::attempt(const Claim& claim) {
    // Leftovers carry no concurrency limits.
    const auto job =
        claim.job ? claim.job : queue().firstJobFor(claim.submitter, startds_.ad(claim.slot), {}, environment_);
    if (!job) {
        return std::nullopt;
    }
    const ads::Row ad = (*pool_.jobs)[*job];
    const auto answer = startds_.claim(claim.slot, claimant(claim, ad), environment_);
    const SlotId slot = std::holds_alternative<SlotId>(answer) ? std::get<SlotId>(answer) : claim.slot;
    Placement placement{.job = *job,
                        .submitter = claim.submitter,
                        .slot = slot.row,
                        .dynamicSlot = slot.number,
                        .slotName = pool::textOf(startds_.ad(slot), pool::attribute::name),
                        .match = claim.match,
                        .byLeftovers = claim.afterCarving.has_value()};
    if (const Refusal* refusal = std::get_if<Refusal>(&answer)) {
        placement.refused = *refusal;
        queue().setState(*job, JobState::Idle);
    } else {
        start(placement, slot);
    }
    return placement;
}

classad::Value LivePool::ownWeightOf(const classad::Ad& slot) const {
    return evaluateAttribute(pool::attribute::slotWeight, slot, nullptr, environment_);
}

double LivePool::chargeFor(const classad::Ad& slot, const classad::Value& ownWeight) const {
    const negotiator::Settings& settings = negotiator_.settings();
    if (!settings.useWeights) {
        return 1;
    }
    return pool::asWeight(
        settings.replacesWeight(ownWeight) ? evaluate(settings.slotWeight, slot, nullptr, environment_) : ownWeight);
}

void LivePool::start(Placement& placement, SlotId slot) {
    const classad::Ad& ad = startds_.ad(slot);
    const classad::Value ownWeight = ownWeightOf(ad);
    placement.weight = chargeFor(ad, ownWeight);
    const auto& resources = pool::resourcesOf(ad);
    placement.resources.reserve(resources.size());
    for (const pool::Resource& resource : resources) {
        placement.resources.emplace_back(resource.name, pool::numberOf(ad, resource.name).value_or(0));
    }
    if (const auto [place, wasFree] = jobOnSlot_.try_emplace(slot, placement.job); !wasFree) {
        placement.evicted = std::exchange(place->second, placement.job);
        queue().setState(*placement.evicted, JobState::Idle);
    }
    queue().setState(placement.job, JobState::Running, pool::asWeight(ownWeight));
}

void LivePool::endJobOn(SlotId slot) {
    if (const auto found = jobOnSlot_.find(slot); found != jobOnSlot_.end()) {
        queue().setState(found->second, JobState::Outside);
        jobOnSlot_.erase(found);
    }
}

std::optional<RowIndex> LivePool::useAgain(SlotId slot, SubmitterIndex submitter) {
    const classad::Ad& ad = startds_.ad(slot);
    const auto job =
        queue().firstJobFor(submitter, ad, pool::textOf(ad, pool::attribute::concurrencyLimits), environment_);
    if (job) {
        startds_.edit(slot,
                      [&](classad::ClassAd& own) { pool::markJobStarted(own, (*pool_.jobs)[*job], environment_); });
        jobOnSlot_[slot] = *job;
        queue().setState(*job, JobState::Running, pool::asWeight(ownWeightOf(ad)));
    }
    return job;
}

} // namespace matchbook::simulation
