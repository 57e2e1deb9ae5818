#include "simulation/settle.h"

#include "negotiator/unmodelled.h"
#include "pool/attributes.h"
#include "simulation/live_pool.h"

#include <algorithm>
#include <set>

namespace matchbook::simulation {
namespace {

using pool::JobState;

// With one submitter and the schedd's offer of 20 jobs, this fills 40,000 static slots.
constexpr std::size_t maxCyclesPerArrival = 2000;
// Preemption can hand the same slots back and forth for ever.
constexpr int maxCyclesWithoutGain = 10;

class Settling {
public:
    Settling(const pool::Pool& pool, const std::stop_token& stop)
        : pool_(pool), live_(pool, pool::Reach::everything(), stop), queue_(live_.queue()) {}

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
        pool::Startds::Published published = live_.startds().publish();
        result_.finalSlots = std::move(published.table);
        result_.idOfFinalSlot = std::move(published.idOfRow);
        result_.unmodelled = result_.cycles.front().unmodelled = negotiator::unmodelledIn(pool_);
        describeOutcome(result_, pool_, queue_, live_.jobOnSlot());
        return std::move(result_);
    }

private:
    using Arrivals = std::map<double, std::vector<RowIndex>>;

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

    void runUntilSettled() {
        int quietCycles = 0;
        int cyclesWithoutGain = 0;
        for (std::size_t count = 0; count < maxCyclesPerArrival && cyclesWithoutGain < maxCyclesWithoutGain; ++count) {
            const int runningBefore = live_.tally().running;
            const bool started = runCycle();
            quietCycles = started ? 0 : quietCycles + 1;
            cyclesWithoutGain = live_.tally().running > runningBefore ? 0 : cyclesWithoutGain + 1;
            // After refused claims the order of submitters may differ, so one more cycle is tried.
            if (result_.cycles.back().matches.empty() || quietCycles == 2 || live_.tally().idle == 0) {
                return;
            }
        }
        result_.cameToRest = false;
    }

    /// Returns whether a job started.
    bool runCycle() {
        live_.setClock(live_.environment().now + (result_.cycles.empty() ? 0 : live_.interval()));
        auto [cycle, claims] = live_.negotiate();
        std::vector<Placement> made = live_.claim(std::move(claims));
        markRaces(made);
        const bool started = std::ranges::any_of(made, [](const Placement& placement) { return !placement.refused; });
        for (Placement& placement : made) {
            placement.cycle = result_.cycles.size();
            result_.placements.push_back(std::move(placement));
        }
        result_.cycles.push_back(std::move(cycle));
        if (started) {
            result_.runningAfterCycle.push_back(live_.tally().running);
        }
        return started;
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
    LivePool live_;
    pool::Queue& queue_;
    Settled result_;
};

} // namespace

double Placement::amountOf(classad::Name resource) const {
    const auto found = std::ranges::find(resources, resource, &pool::Amounts::value_type::first);
    return found == resources.end() ? 0 : found->second;
}

Settled settle(const pool::Pool& pool, Arrival arrival, const std::stop_token& stop) {
    try {
        return Settling(pool, stop).run(arrival);
    } catch (const pool::DaemonExits& exit) {
        Settled result{.cycles = {negotiator::failedCycle(pool, exit.diagnostic())},
                       .finalSlots = pool.slots,
                       .idOfFinalSlot = pool::Startds(pool).publish().idOfRow,
                       .negotiatorError = exit.diagnostic()};
        const pool::Queue queue = pool::unconfiguredQueue(pool);
        describeOutcome(result, pool, queue, jobsRunningIn(pool, queue));
        return result;
    }
}

} // namespace matchbook::simulation
