#include "negotiator/negotiator.h"

#include "negotiator/cycle.h"
#include "negotiator/readings.h"
#include "negotiator/unmodelled.h"
#include "pool/attributes.h"
#include "pool/resources.h"

#include <cmath>

namespace matchbook::negotiator {
namespace {

using classad::Value;
using pool::JobState;
namespace attribute = pool::attribute;

/// The schedd's estimate for each job: the weight of an imaginary slot of the size that it asks for.
std::vector<double> estimatedWeights(const pool::Pool& pool, const pool::Queue& queue,
                                     const classad::Expression& slotWeight) {
    std::vector<double> weights(pool.jobs->size());
    std::vector<std::optional<double>> weightOfClass(weights.size());
    const auto& resources = pool::resourcesNamed({});
    const auto classes =
        pool::classesBy(*pool.jobs, std::array{resources[0].request, resources[1].request, resources[2].request});
    for (RowIndex job = 0; job < weights.size(); ++job) {
        auto& known = weightOfClass[classes[job]];
        if (!known) {
            classad::ClassAd slot;
            for (const pool::Resource& resource : resources) {
                slot.set(resource.name,
                         pool::amountValue(pool::numberOf(queue.jobs()[job], resource.request).value_or(1)));
            }
            known = std::trunc(pool::asWeight(evaluate(slotWeight, slot, nullptr, pool.environment)));
        }
        weights[job] = *known;
    }
    return weights;
}

/// Sets what each job counts for in its group's demand.
void weighJobs(pool::Queue& queue, const pool::Pool& pool, const Settings& settings) {
    queue.setEstimates(estimatedWeights(pool, queue, settings.slotWeight));
    for (const auto& [job, slot] : pool::slotsOfRunningJobs(*pool.jobs, *pool.slots)) {
        const ads::Row ad = (*pool.slots)[slot];
        const Value weight = evaluateAttribute(attribute::slotWeight, ad, nullptr, pool.environment);
        if (queue.state(job) == JobState::Running) {
            queue.setState(job, JobState::Running,
                           weight.number() ? pool::asWeight(weight) : pool::numberOf(ad, attribute::cpus).value_or(1));
        }
    }
}

bool passesSubmitterConstraint(const Cycle& cycle, const SubmitterResult& submitter) {
    if (!cycle.settings.submitterConstraint) {
        return true;
    }
    classad::ClassAd ad;
    ad.set(attribute::name, Value::string(submitter.account.name));
    ad.set("MyType", Value::string("Submitter"));
    ad.set("IdleJobs", Value::integer(submitter.idleJobs));
    ad.set("RunningJobs", Value::integer(submitter.runningJobs));
    return evaluate(*cycle.settings.submitterConstraint, ad, nullptr, cycle.market.environment()).isTrue();
}

/// Those with idle or running jobs whom the negotiator fetches.
Submitters enterSubmitters(Cycle& cycle) {
    Submitters entered;
    cycle.result.submitters.reserve(cycle.queue.submitters().size());
    for (SubmitterIndex index = 0; index < cycle.queue.submitters().size(); ++index) {
        const pool::Queue::Submitter& submitter = cycle.queue.submitters()[index];
        cycle.accounts.push_back(&cycle.accountant.account(submitter.name));
        const pool::Queue::Tally& tally = cycle.queue.tallyOf(index);
        SubmitterResult& own =
            cycle.result.submitters.emplace_back(SubmitterResult{*cycle.accounts.back(), tally.idle, tally.running});
        const bool passes = own.idleJobs + own.runningJobs > 0 && passesSubmitterConstraint(cycle, own);
        own.stopped.stop = passes ? Stop::Share : Stop::Excluded;
        if (passes) {
            entered.push_back(index);
        }
    }
    return entered;
}

/// Turns see only their own ending. This is why jobs still wait once the whole cycle is over.
void concludeReasons(Cycle& cycle) {
    cycle.result.poolIsFull = !cycle.market.offersAny(&Survey::Facts::free);

    std::vector<bool> wasted(cycle.accounts.size());
    for (const Match& match : cycle.result.matches) {
        wasted[match.submitter] = wasted[match.submitter] || !match.job;
    }
    for (SubmitterIndex submitter = 0; submitter < cycle.accounts.size(); ++submitter) {
        SubmitterResult& own = cycle.result.submitters[submitter];
        if (cycle.queue.tallyOf(submitter).idle == 0) {
            own.stopped = {};
        } else if (own.stopped.stop == Stop::NothingWaits) {
            // Under NEGOTIATOR_DEPTH_FIRST the rest wait for leftovers.
            const bool offersMore = !cycle.queue.offer(submitter, cycle.allowedJobs).requests.empty();
            own.stopped.stop = wasted[submitter] ? Stop::WastedMatch : offersMore ? Stop::NoMatch : Stop::Excluded;
        }
        // It never had a turn.
        if (own.stopped == Reason{Stop::Share} && cycle.result.poolIsFull) {
            own.stopped = cycle.result.matches.empty() ? Reason{Stop::NoMatch}
                                                       : lostTo(cycle, submitter, cycle.result.matches.back());
        }
        if (!cycle.result.groups.empty()) {
            Reason& ofGroup = cycle.result.groups[own.account.group].stopped;
            ofGroup = ofGroup.stop == Stop::NothingWaits || own.stopped.stop == Stop::Quota ? own.stopped : ofGroup;
        }
    }
}

} // namespace

Negotiator::Negotiator(const pool::Pool& pool)
    : knobs_(pool.config, "NEGOTIATOR"),
      settings_(knobs_),
      accountant_(std::make_shared<pool::Accountant>(knobs_, *pool.userprio, pool.environment.now)),
      queue_(pool, settings_.policy()),
      allowedJobs_(pool.jobs->size(), true) {
    if (settings_.jobConstraint) {
        allowedJobs_ = ads::Sweeper(pool.jobs, pool.environment)
                           .evaluate(*settings_.jobConstraint, ads::My::Row, nullptr)
                           ->whereTrue();
    }
    if (settings_.weightedDemand && accountant_->groups().hasGroups()) {
        weighJobs(queue_, pool, settings_);
    }
    pool::Reach read = readForMatching(pool, settings_);
    if (!read.isOpenEnded()) {
        jobClasses_ = pool::classesBy(*pool.jobs, read.names());
    }
    Terms terms(settings_, accountant_, pool.environment);
    terms.matchingReadsHolders = readsHolders(read);
    if (mayPreempt(pool, settings_)) {
        addReadForPreemption(read, settings_);
    }
    stock_ = std::make_unique<Stock>(pool.slots, std::move(terms), std::move(read));
}

Negotiator::~Negotiator() = default;

void Negotiator::hearOf(RowIndex slot, const classad::Ad* ad) {
    ad != nullptr ? stock_->put(slot, *ad) : stock_->withdraw(slot);
}

CycleResult Negotiator::runCycle(std::int64_t now, const std::stop_token& stop) {
    accountant_->advanceTo(now);
    stock_->beginCycle(now, stop);
    Market market(*stock_);
    Cycle cycle{settings_, *accountant_, queue_, allowedJobs_, jobClasses_, market, Limits(knobs_, market), stop};
    cycle.result.now = now;
    cycle.result.poolSize = market.poolSize();

    Submitters submitters = enterSubmitters(cycle);
    if (accountant_->groups().hasGroups()) {
        std::vector<double> demand(queue_.submitters().size());
        for (SubmitterIndex submitter = 0; submitter < demand.size(); ++submitter) {
            const pool::Queue::Tally& tally = queue_.tallyOf(submitter);
            demand[submitter] = settings_.weightedDemand ? tally.demand : tally.idle + tally.running;
        }
        holdRounds(cycle, submitters, demand);
    } else {
        holdContest(cycle, {}, submitters);
    }
    concludeReasons(cycle);
    return std::move(cycle.result);
}

CycleResult failedCycle(const pool::Pool& pool, const Diagnostic& error) {
    const pool::Queue queue = pool::unconfiguredQueue(pool);
    CycleResult result{.now = pool.environment.now, .error = error};
    for (SubmitterIndex submitter = 0; submitter < queue.submitters().size(); ++submitter) {
        const int idle = queue.tallyOf(submitter).idle;
        result.submitters.push_back({.account = {.name = queue.submitters()[submitter].name},
                                     .idleJobs = idle,
                                     .runningJobs = queue.tallyOf(submitter).running,
                                     .stopped = {idle > 0 ? Stop::NegotiatorExits : Stop::NothingWaits}});
    }
    return result;
}

CycleResult negotiate(const pool::Pool& pool, const std::stop_token& stop) {
    try {
        CycleResult result = Negotiator(pool).runCycle(pool.environment.now, stop);
        result.unmodelled = unmodelledIn(pool);
        return result;
    } catch (const pool::DaemonExits& exit) {
        return failedCycle(pool, exit.diagnostic());
    }
}

} // namespace matchbook::negotiator
