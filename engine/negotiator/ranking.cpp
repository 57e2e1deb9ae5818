#include "negotiator/ranking.h"

#include "pool/attributes.h"
#include "pool/resources.h"

namespace matchbook::negotiator {
namespace {

classad::Value onSlot(const Market& market, const std::optional<classad::Expression>& knob, const classad::Ad& slot,
                      const classad::Ad& request) {
    return knob ? evaluate(*knob, slot, &request, market.environment()) : classad::Value();
}

} // namespace

std::optional<Candidate> rankAgain(Market& market, const classad::Ad& request, RowIndex slot) {
    const classad::Ad& ad = market.ad(slot);
    const pool::Amounts amounts = pool::consumedBy(request, ad, market.environment());
    if (!pool::hasEnough(ad, amounts) ||
        !pool::matches(pool::requesting(request, pool::resourcesOf(ad), amounts), ad, market.environment())) {
        return std::nullopt;
    }
    Candidate candidate = candidateWith(slot, onSlot(market, market.settings().preJobRank, ad, request),
                                        evaluateAttribute(pool::attribute::rank, request, &ad, market.environment()),
                                        onSlot(market, market.settings().postJobRank, ad, request));
    candidate.name = market.nameOf(slot);
    return candidate;
}

bool stillHolds(Market& market, const classad::Ad& request, const Candidate& candidate) {
    const Settings& settings = market.settings();
    const classad::Ad& ad = market.ad(candidate.slot);
    if (!settings.preemptionRequirementsAreStable && candidate.claim == Claim::PriorityPreemption &&
        settings.preemptionRequirements &&
        !allowsPreemption(onSlot(market, settings.preemptionRequirements, ad, request))) {
        return false;
    }
    return settings.preemptionRankIsStable || candidate.claim == Claim::Idle ||
           asKey(onSlot(market, settings.preemptionRank, ad, request)) == candidate.preemptionRank;
}

} // namespace matchbook::negotiator
