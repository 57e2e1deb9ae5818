#include "negotiator/cycle.h"
#include "negotiator/ranking.h"
#include "pool/attributes.h"
#include "text/cancel.h"

#include <cmath>
#include <set>

namespace matchbook::negotiator {
namespace {

/// Whoever has spent nothing yet may overshoot any positive allowance.
bool affordable(double cost, double spent, double allowance) {
    return spent + cost <= allowance || (spent <= 0 && allowance > 0);
}

bool affordableInSearch(Claim claim, double cost, const Budget& budget) {
    return claim == Claim::RankPreemption || (claim == Claim::Idle ? affordable(cost, budget.usedIdle, budget.idleLimit)
                                                                   : affordable(cost, budget.used, budget.limit));
}

/// The test on a remembered list is another one, which lets priority preemption round a limit up.
bool affordableFromMemory(Claim claim, double cost, const Budget& budget) {
    return affordable(cost, budget.usedIdle, budget.idleLimit) ||
           (claim != Claim::Idle && affordable(cost, budget.used, budget.limit));
}

Choice choiceOf(Candidate candidate) {
    const std::string name(std::exchange(candidate.name, {}));
    return {name, candidate};
}

class TurnTaker {
public:
    TurnTaker(Cycle& cycle, Turn turn, double& pieLeft)
        : cycle_(cycle),
          market_(cycle.market),
          turn_(std::move(turn)),
          budget_(turn_.budget),
          pieLeft_(pieLeft),
          account_(*cycle.accounts[turn_.submitter]),
          outcome_(cycle.result.submitters[turn_.submitter]) {}

    bool run() {
        const pool::Queue::Offer offer = cycle_.queue.offer(turn_.submitter, cycle_.allowedJobs);
        std::set<pool::Autocluster> failed;
        for (pool::Request request : offer.requests) {
            const pool::Autocluster autocluster = cycle_.queue.autoclusterOf(request.job);
            while (request.count > 0 && !failed.contains(autocluster)) {
                if (isOver()) {
                    return true;
                }
                if (serve(request)) {
                    cycle_.result.failures.erase({turn_.submitter, autocluster});
                    continue;
                }
                failed.insert(autocluster);
                if (metUnaffordable_ && !cycle_.settings.preemption && !cycle_.settings.useWeights) {
                    return true;
                }
            }
        }
        if (isOver() || atLimit() || metUnaffordable_) {
            outcome_.stopped = atCeiling() ? outcome_.stopped : turn_.atLimit;
            return true;
        }
        outcome_.stopped = offer.capped     ? Reason{Stop::OfferCap, {}, static_cast<double>(*cycle_.queue.offerCap())}
                           : failed.empty() ? Reason{}
                                            : cycle_.result.failures[{turn_.submitter, *failed.begin()}];
        return false;
    }

private:
    bool atLimit() const { return budget_.used >= budget_.limit; }
    bool atCeiling() const { return budget_.used >= turn_.headroom; }

    bool isOver() {
        outcome_.stopped = atCeiling() ? Reason{Stop::Ceiling, {}, account_.ceiling.value_or(0)} : turn_.atLimit;
        return (atLimit() && !turn_.opening) || atCeiling();
    }

    /// Makes one match for the request, or notes why there is none.
    bool serve(pool::Request& request) {
        throwIfCancelled(cycle_.stop);
        const ads::Row job = cycle_.queue.jobs()[request.job];
        const auto jobClass = cycle_.jobClasses.empty() ? std::nullopt : std::optional(cycle_.jobClasses[request.job]);
        const JobRequest ad = market_.request(job, jobClass, account_, turn_.contest);
        const auto limits = pool::limitsOf(ad, nullptr, market_.environment());
        std::optional<Reason> blocked = limits ? cycle_.limits.blocking(*limits) : std::nullopt;
        if (!blocked) {
            if (const auto winner = nextCandidate(request.job, ad, !limits, blocked)) {
                commit(request, ad, *winner);
                return true;
            }
            metUnaffordable_ = metUnaffordable_ || cycle_.remembered->turnedDownAsUnaffordable;
        }
        const bool byBudget = !blocked && (atLimit() || cycle_.remembered->turnedDownAsUnaffordable);
        cycle_.result.failures[{turn_.submitter, cycle_.queue.autoclusterOf(request.job)}] =
            blocked.value_or(byBudget ? turn_.atLimit : noMatchFor(ad));
        return false;
    }

    Reason noMatchFor(const JobRequest& request) {
        const std::vector<Match>& made = cycle_.result.matches;

        const auto last = std::find_if(made.rbegin(), made.rend(), [&](const Match& match) {
            return market_.matches(request, match.winner.keys.slot);
        });
        return last == made.rend() ? Reason{Stop::NoMatch} : lostTo(cycle_, turn_.submitter, *last);
    }

    bool remembersFor(RowIndex job, const classad::Ad& request) {
        const Settings& settings = cycle_.settings;
        Remembered* last = cycle_.remembered.get();
        if (last == nullptr || !settings.rememberCandidates || last->submitter != turn_.submitter ||
            last->autocluster != cycle_.queue.autoclusterOf(job) || last->rankOnly != atLimit()) {
            return false;
        }
        return (settings.preemptionRequirementsAreStable && settings.preemptionRankIsStable) ||
               (last->list->front() != nullptr && stillHolds(market_, request, *last->list->front()));
    }

    void search(RowIndex job, const JobRequest& request) {
        cycle_.remembered =
            std::make_unique<Remembered>(Remembered{turn_.submitter, cycle_.queue.autoclusterOf(job), atLimit()});
        auto admits = [&market = market_, remembered = cycle_.remembered.get(), then = budget_,
                       row = cycle_.queue.jobs()[job]](const Candidate& candidate) {
            const bool passes = affordableInSearch(candidate.claim, market.costOf(candidate.slot, row), then);
            remembered->turnedDownAsUnaffordable = remembered->turnedDownAsUnaffordable || !passes;
            return passes;
        };
        cycle_.remembered->list.emplace(market_.candidatesFor(request, atLimit()), std::move(admits));
    }

    std::optional<Candidate> nextCandidate(RowIndex job, const JobRequest& request, bool limitsNeedSlot,
                                           std::optional<Reason>& blocked) {
        bool fromMemory = remembersFor(job, request);
        if (!fromMemory) {
            search(job, request);
        }
        for (MatchList& list = *cycle_.remembered->list; list.front() != nullptr;) {
            const Candidate candidate = list.pop();
            if (auto reason =
                    limitsNeedSlot ? cycle_.limits.blocking(limitsOn(request, candidate.slot)) : std::nullopt) {
                blocked = std::move(reason);
            } else if (fromMemory &&
                       !affordableFromMemory(candidate.claim, market_.costOf(candidate.slot, request), budget_)) {
                cycle_.remembered->turnedDownAsUnaffordable = true;
            } else if (market_.keepIfClaimable(candidate.slot)) {
                return candidate;
            } else {
                fromMemory = true;
            }
        }
        return std::nullopt;
    }

    std::string limitsOn(const classad::Ad& request, RowIndex slot) {
        return pool::limitsOf(request, &market_.ad(slot), market_.environment()).value_or("");
    }

    /// Under NEGOTIATOR_DEPTH_FIRST, as many jobs count as served as would fit the slot, even a static one.
    int jobsServedBy(const classad::Ad& request, const classad::Ad& slot) const {
        if (!cycle_.settings.depthFirst) {
            return 1;
        }
        const auto fitting = [&](classad::Name resource, classad::Name requested) {
            return pool::numberOf(slot, resource).value_or(1) /
                   std::max(1.0, pool::numberOf(request, requested).value_or(1));
        };
        namespace attribute = pool::attribute;
        return static_cast<int>(std::clamp(std::min(fitting(attribute::cpus, attribute::requestCpus),
                                                    fitting(attribute::memory, attribute::requestMemory)),
                                           0.0, 1e9));
    }

    Match describe(RowIndex requestJob, const classad::Ad& request, const Candidate& winner) {
        Match match{.submitter = turn_.submitter,
                    .request = requestJob,
                    .winner = choiceOf(winner),
                    .cost = market_.costOf(winner.slot, request),
                    .round = cycle_.round,
                    .spin = turn_.spin,
                    .contest = turn_.contest};
        MatchList& list = *cycle_.remembered->list;
        const bool passedOver = list.passedOver() && ranksAbove(*list.passedOver(), winner);
        if (const Candidate* next = passedOver ? &*list.passedOver() : list.front()) {
            match.runnerUp = choiceOf(*next);
            match.decidedBy = decidingKey(winner, *next);
            match.outOfOrder = passedOver || (match.decidedBy != Key::Name && ranksAbove(*next, winner));
        }
        if (const pool::Account* holder = market_.holderOf(winner.slot)) {
            match.preempted = holder->name;
        }
        return match;
    }

    void commit(pool::Request& request, const classad::Ad& ad, const Candidate& winner) {
        Match match = describe(request.job, ad, winner);
        const classad::Ad& slot = market_.ad(winner.slot);
        const std::string limits = limitsOn(ad, winner.slot);
        // The schedd has none of the negotiator's functions.
        const classad::Environment& own = market_.environment();
        const classad::Environment inSchedd{own.now, own.randomSeed, own.userMaps};
        match.job = cycle_.queue.state(request.job) == pool::JobState::Idle
                        ? request.job
                        : cycle_.queue.firstJobFor(turn_.submitter, slot, limits, inSchedd);
        if (match.job) {
            cycle_.queue.setState(*match.job, pool::JobState::Matched);
        }
        market_.take(winner.slot, ad);
        request.count -= jobsServedBy(ad, slot);
        if (const auto again = market_.isOnOffer(winner.slot) ? rankAgain(market_, ad, winner.slot) : std::nullopt) {
            cycle_.remembered->list->putBack(*again);
        }
        // For a job with no limits, the accountant counts those of the job that it preempts once more.
        cycle_.limits.add(limits.empty() ? pool::textOf(slot, pool::attribute::concurrencyLimits) : limits);
        cycle_.accountant.charge(account_, match.cost);
        budget_.used += match.cost;
        budget_.usedIdle += winner.claim == Claim::Idle ? match.cost : 0;
        pieLeft_ -= match.cost;
        ++outcome_.matched;
        outcome_.weightMatched += match.cost;
        cycle_.result.matches.push_back(std::move(match));
    }

    Cycle& cycle_;
    Market& market_;
    Turn turn_;
    Budget& budget_;
    double& pieLeft_;
    pool::Account& account_;
    SubmitterResult& outcome_;
    bool metUnaffordable_ = false;
};

} // namespace

Reason lostTo(const Cycle& cycle, SubmitterIndex submitter, const Match& last) {
    if (last.submitter == submitter) {
        return {Stop::NoMatch};
    }
    const pool::Account& taker = *cycle.accounts[last.submitter];
    return {.stop = Stop::NoMatch,
            .takenBy = taker.name,
            .byAnotherGroup = taker.group != cycle.accounts[submitter]->group};
}

bool takeTurn(Cycle& cycle, Turn turn, double& pieLeft) {
    return TurnTaker(cycle, std::move(turn), pieLeft).run();
}

} // namespace matchbook::negotiator
