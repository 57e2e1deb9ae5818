#include "negotiator/ranking.h"

#include "pool/attributes.h"

#include <cmath>

namespace matchbook::negotiator {
namespace {

using classad::Expression;
using classad::Value;
namespace attribute = pool::attribute;

/// The negotiator keeps its own ranks in 32 bits, which loses small terms beside large ones.
float asKey(const Value& rank) {
    const auto number = rank.number();
    return number && !std::isnan(*number) ? static_cast<float>(*number) : Candidate::noRank;
}

bool isExactlyTrue(const Value& value) {
    return value == Value::boolean(true);
}

Candidate withKeys(Market& market, RowIndex slot, const Value& preJob, const Value& job, const Value& postJob) {
    const bool isNumber = job.number() && !std::isnan(*job.number());
    return {.slot = slot,
            .preJobRank = asKey(preJob),
            .jobRank = isNumber ? *job.number() : 0,
            .postJobRank = asKey(postJob),
            .jobRankIsNumber = isNumber,
            .name = market.nameOf(slot)};
}

Value onSlot(Market& market, const std::optional<Expression>& knob, const classad::Ad& slot,
             const classad::Ad& request) {
    return knob ? evaluate(*knob, slot, &request, market.environment()) : Value();
}

ads::ValuesPtr onAllSlots(Market& market, const std::optional<Expression>& knob, const classad::Ad& request) {
    return market.sweeper().evaluate(knob.value_or(Expression()), ads::My::Row, &request);
}

/// The held slots whose own rank prefers the request to their job.
ads::RowSet preferringSlots(Market& market, const classad::Ad& request) {
    static const auto prefers = pool::parsed("MY.Rank > MY.CurrentRank");
    const ads::RowSet held = market.onOffer() & market.held();
    return held.empty() ? held : held & onAllSlots(market, prefers, request)->whereTrue();
}

/// Under a consumption policy the job is matched as if it asked for what it would consume.
ads::RowSet matchingByConsumption(Market& market, const classad::Ad& request) {
    ads::Sweeper& sweeper = market.sweeper();
    ads::RowSet open = market.onOffer() & market.withConsumptionPolicy();
    ads::RowSet matching(sweeper.table().size());
    while (const auto sample = open.first()) {
        const ads::Row slot = sweeper.table()[*sample];
        const auto& resources = pool::resourcesOf(slot);
        const pool::Amounts amounts = pool::consumedBy(request, slot, market.environment());
        const auto alike = [&](classad::Name name) {
            const ads::ValuesPtr values = sweeper.evaluateAttribute(name, ads::My::Row, &request);
            return values->where([&](const Value& value) { return value == (*values)[*sample]; });
        };
        ads::RowSet same = open & alike(attribute::machineResources);
        for (const pool::Resource& resource : resources) {
            same &= alike(resource.consumption);
        }
        (same & sweeper.match(pool::requesting(request, resources, amounts))).forEach([&](RowIndex row) {
            if (pool::hasEnough(sweeper.table()[row], amounts)) {
                matching.insert(row);
            }
        });
        open -= same;
    }
    return matching;
}

} // namespace

ads::RowSet claimableSlots(Market& market, const classad::Ad& request, const pool::Account& submitter, bool rankOnly) {
    static const auto tolerates = pool::parsed("MY.Rank >= MY.CurrentRank");
    const Settings& settings = market.settings();
    const ads::RowSet preferring = preferringSlots(market, request);
    ads::RowSet eligible = rankOnly ? preferring : market.onOffer();
    if (eligible.empty()) {
        return eligible;
    }
    eligible &=
        (market.sweeper().match(request) - market.withConsumptionPolicy()) | matchingByConsumption(market, request);

    if (ads::RowSet contested = (eligible & market.held()) - preferring; !contested.empty()) {
        eligible -= contested;
        if (settings.preemptionRequirements) {
            contested &= onAllSlots(market, settings.preemptionRequirements, request)->where(isExactlyTrue);
        }
        (contested & onAllSlots(market, tolerates, request)->whereTrue()).forEach([&](RowIndex slot) {
            if (market.holderOf(slot) != &submitter) {
                eligible.insert(slot);
            }
        });
    }
    return eligible;
}

std::vector<Candidate> findCandidates(Market& market, const classad::Ad& request, const pool::Account& submitter,
                                      bool rankOnly) {
    const ads::RowSet eligible = claimableSlots(market, request, submitter, rankOnly);
    if (eligible.empty()) {
        return {};
    }
    const Settings& settings = market.settings();
    const ads::RowSet preferring = preferringSlots(market, request);
    const ads::ValuesPtr preJob = onAllSlots(market, settings.preJobRank, request);
    const ads::ValuesPtr job = market.sweeper().evaluateAttribute(attribute::rank, ads::My::Partner, &request);
    const ads::ValuesPtr postJob = onAllSlots(market, settings.postJobRank, request);
    ads::ValuesPtr preemption;
    std::vector<Candidate> candidates;
    candidates.reserve(eligible.count());
    eligible.forEach([&](RowIndex slot) {
        Candidate& candidate =
            candidates.emplace_back(withKeys(market, slot, (*preJob)[slot], (*job)[slot], (*postJob)[slot]));
        if (market.held().contains(slot)) {
            preemption = preemption ? preemption : onAllSlots(market, settings.preemptionRank, request);
            candidate.claim = preferring.contains(slot) ? Claim::RankPreemption : Claim::PriorityPreemption;
            candidate.preemptionRank = asKey((*preemption)[slot]);
        }
    });
    return candidates;
}

std::optional<Candidate> rankAgain(Market& market, const classad::Ad& request, RowIndex slot) {
    const classad::ClassAd ad = market.ad(slot);
    const pool::Amounts amounts = pool::consumedBy(request, ad, market.environment());
    if (!pool::hasEnough(ad, amounts) ||
        !pool::matches(pool::requesting(request, pool::resourcesOf(ad), amounts), ad, market.environment())) {
        return std::nullopt;
    }
    return withKeys(market, slot, onSlot(market, market.settings().preJobRank, ad, request),
                    evaluateAttribute(attribute::rank, request, &ad, market.environment()),
                    onSlot(market, market.settings().postJobRank, ad, request));
}

bool stillHolds(Market& market, const classad::Ad& request, const Candidate& candidate) {
    const Settings& settings = market.settings();
    const classad::ClassAd ad = market.ad(candidate.slot);
    if (!settings.preemptionRequirementsAreStable && candidate.claim == Claim::PriorityPreemption &&
        settings.preemptionRequirements &&
        !isExactlyTrue(onSlot(market, settings.preemptionRequirements, ad, request))) {
        return false;
    }
    return settings.preemptionRankIsStable || candidate.claim == Claim::Idle ||
           asKey(onSlot(market, settings.preemptionRank, ad, request)) == candidate.preemptionRank;
}

} // namespace matchbook::negotiator
