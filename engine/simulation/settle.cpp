#include "simulation/settle.h"

#include "negotiator/negotiator.h"
#include "negotiator/unmodelled.h"
#include "pool/attributes.h"
#include "simulation/outcome.h"
#include "text/cancel.h"

#include <algorithm>
#include <deque>
#include <set>

namespace matchbook::simulation {
namespace {

using pool::JobState;
using pool::SlotId;

// With one submitter and the schedd's offer of 20 jobs, this fills 40,000 static slots.
constexpr std::size_t maxCyclesPerArrival = 2000;
// Preemption can hand the same slots back and forth for ever.
constexpr int maxCyclesWithoutGain = 10;

class Simulation {
public:
    Simulation(const pool::Pool& pool, std::stop_token stop)
        : pool_(pool),
          stop_(std::move(stop)),
          negotiator_(pool),
          queue_(negotiator_.queue()),
          startds_(pool),
          environment_(pool.environment),
          published_(startds_.publish()),
          leftovers_(pool::Knobs(pool.config, "SCHEDD").flag("CLAIM_PARTITIONABLE_LEFTOVERS", true)),
          interval_(static_cast<std::int64_t>(
              pool::Knobs(pool.config, "NEGOTIATOR").number("NEGOTIATOR_INTERVAL", 0, 1e9).value_or(60))),
          jobOnSlot_(jobsRunningIn(pool, queue_)) {
        for (RowIndex job = 0; job < pool.jobs->size(); ++job) {
            running_ += queue_.state(job) == JobState::Running ? 1 : 0;
        }
    }

    Settled run(Arrival arrival) {
        for (const auto& [cluster, jobs] : arrival == Arrival::OneByOne ? holdBackIdleJobs() : Arrivals()) {
            for (const RowIndex job : jobs) {
                queue_.setState(job, JobState::Idle);
            }
            runUntilSettled();
        }
        if (result_.cycles.empty()) {
            runUntilSettled();
        }
        result_.finalSlots = published_.table;
        result_.unmodelled = result_.cycles.front().unmodelled = negotiator::unmodelledIn(pool_);
        describeOutcome(result_, pool_, queue_, jobOnSlot_);
        return std::move(result_);
    }

private:
    using Arrivals = std::map<double, std::vector<RowIndex>>;

    struct PendingClaim {
        std::size_t match;
        SlotId slot;
        /// For leftovers: the dynamic slot carved last. The schedd picks the job when they arrive.
        std::optional<int> afterCarving{};
    };

    Arrivals holdBackIdleJobs() {
        Arrivals arrivals;
        for (RowIndex job = 0; job < pool_.jobs->size(); ++job) {
            if (queue_.state(job) == JobState::Idle) {
                arrivals[pool::numberOf((*pool_.jobs)[job], pool::attribute::clusterId).value_or(0)].push_back(job);
                queue_.setState(job, JobState::Outside);
            }
        }
        return arrivals;
    }

    bool anyJobWaits() const {
        for (SubmitterIndex submitter = 0; submitter < queue_.submitters().size(); ++submitter) {
            if (!queue_.jobsIn(submitter, JobState::Idle).empty()) {
                return true;
            }
        }
        return false;
    }

    void runUntilSettled() {
        int quietCycles = 0;
        int cyclesWithoutGain = 0;
        for (std::size_t count = 0; count < maxCyclesPerArrival && cyclesWithoutGain < maxCyclesWithoutGain; ++count) {
            const int runningBefore = running_;
            const bool started = runCycle();
            quietCycles = started ? 0 : quietCycles + 1;
            cyclesWithoutGain = running_ > runningBefore ? 0 : cyclesWithoutGain + 1;
            // After refused claims the order of submitters may differ, so one more cycle is tried.
            if (result_.cycles.back().matches.empty() || quietCycles == 2 || !anyJobWaits()) {
                return;
            }
        }
        result_.cameToRest = false;
    }

    /// Returns whether a job started.
    bool runCycle() {
        environment_.now += result_.cycles.empty() ? 0 : interval_;
        negotiator::CycleResult& cycle =
            result_.cycles.emplace_back(negotiator_.runCycle(published_.table, environment_.now, stop_));
        // All matched machines are claimed at once, and each comes back with its leftovers in turn.
        std::deque<PendingClaim> pending;
        for (std::size_t index = 0; index < cycle.matches.size(); ++index) {
            negotiator::Match& match = cycle.matches[index];
            if (match.job) {
                pending.push_back({index, published_.idOfRow[match.winner.keys.slot]});
            }
            for (negotiator::Choice* choice : {&match.winner, match.runnerUp ? &*match.runnerUp : nullptr}) {
                if (choice != nullptr) {
                    choice->keys.slot = published_.idOfRow[choice->keys.slot].row;
                }
            }
        }
        const std::size_t first = result_.placements.size();
        for (; !pending.empty(); pending.pop_front()) {
            throwIfCancelled(stop_);
            if (const auto carved = claim(pending.front()); carved && leftovers_) {
                pending.push_back({pending.front().match, pending.front().slot, carved});
            }
        }
        const std::span made = std::span(result_.placements).subspan(first);
        markRaces(made);
        if (std::ranges::all_of(made, [](const Placement& placement) { return placement.refused.has_value(); })) {
            return false;
        }
        published_ = startds_.publish();
        result_.runningAfterCycle.push_back(running_);
        return true;
    }

    /// Returns the number of the dynamic slot, if one was carved.
    std::optional<int> claim(const PendingClaim& pending) {
        const negotiator::CycleResult& cycle = result_.cycles.back();
        const negotiator::Match& match = cycle.matches[pending.match];
        // Leftovers carry no concurrency limits.
        const auto job = pending.afterCarving
                             ? queue_.firstJobFor(match.submitter, startds_.ad(pending.slot), {}, environment_)
                             : match.job;
        if (!job) {
            return std::nullopt;
        }
        const pool::Account& account = cycle.submitters[match.submitter].account;
        const auto groupName = [&](pool::GroupIndex group) {
            return cycle.groups.empty() ? "<none>" : cycle.groups[group].group.name;
        };
        const ads::Row ad = (*pool_.jobs)[*job];
        const auto answer = startds_.claim(
            pending.slot, {ad, account.name, groupName(account.group), groupName(match.contest), pending.afterCarving},
            environment_);

        Placement& placement =
            result_.placements.emplace_back(Placement{.job = *job,
                                                      .submitter = match.submitter,
                                                      .slot = pending.slot.row,
                                                      .slotName = match.winner.slotName,
                                                      .cycle = result_.cycles.size() - 1,
                                                      .match = pending.match,
                                                      .byLeftovers = pending.afterCarving.has_value()});
        if (const Refusal* refusal = std::get_if<Refusal>(&answer)) {
            placement.refused = *refusal;
            queue_.setState(*job, JobState::Idle);
            return std::nullopt;
        }
        const SlotId slot = std::get<SlotId>(answer);
        start(placement, slot);
        return slot != pending.slot ? std::optional(slot.number) : std::nullopt;
    }

    void start(Placement& placement, SlotId slot) {
        const classad::Ad& ad = startds_.ad(slot);
        placement.slotName = pool::textOf(ad, pool::attribute::name);
        placement.weight = pool::asWeight(evaluateAttribute(pool::attribute::slotWeight, ad, nullptr, environment_));
        for (const pool::Resource& resource : pool::resourcesOf(ad)) {
            placement.resources.emplace_back(resource.name, pool::numberOf(ad, resource.name).value_or(0));
        }
        if (const auto [place, wasFree] = jobOnSlot_.try_emplace(slot, placement.job); !wasFree) {
            placement.evicted = std::exchange(place->second, placement.job);
            queue_.setState(*placement.evicted, JobState::Idle);
            --running_;
        }
        queue_.setState(placement.job, JobState::Running);
        negotiator_.setRunningWeight(placement.job, placement.weight);
        ++running_;
    }

    static void markRaces(std::span<Placement> placements) {
        std::map<SubmitterIndex, std::set<RowIndex>> slotsOfSubmitter;
        for (const Placement& placement : placements) {
            slotsOfSubmitter[placement.submitter].insert(placement.slot);
        }
        for (Placement& placement : placements) {
            placement.restsOnRace = placement.byLeftovers && slotsOfSubmitter[placement.submitter].size() > 1;
        }
    }

    const pool::Pool& pool_;
    std::stop_token stop_;
    negotiator::Negotiator negotiator_;
    pool::Queue& queue_;
    pool::Startds startds_;
    classad::Environment environment_;
    pool::Startds::Published published_;
    bool leftovers_;
    std::int64_t interval_;
    JobOnSlot jobOnSlot_;
    int running_ = 0;
    Settled result_;
};

} // namespace

double Placement::amountOf(classad::Name resource) const {
    const auto found = std::ranges::find(resources, resource, &pool::Amounts::value_type::first);
    return found == resources.end() ? 0 : found->second;
}

Settled settle(const pool::Pool& pool, Arrival arrival, const std::stop_token& stop) {
    try {
        return Simulation(pool, stop).run(arrival);
    } catch (const pool::DaemonExits& exit) {
        Settled result{.cycles = {negotiator::failedCycle(pool, exit.diagnostic())},
                       .finalSlots = pool.slots,
                       .negotiatorError = exit.diagnostic()};
        const pool::Queue queue = pool::unconfiguredQueue(pool);
        describeOutcome(result, pool, queue, jobsRunningIn(pool, queue));
        return result;
    }
}

} // namespace matchbook::simulation
