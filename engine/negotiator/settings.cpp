#include "negotiator/settings.h"

#include "negotiator/candidate.h"
#include "pool/attributes.h"

namespace matchbook::negotiator {

Settings::Settings(const pool::Knobs& knobs)
    : preJobRank(knobs.expression("NEGOTIATOR_PRE_JOB_RANK")),
      postJobRank(knobs.expression("NEGOTIATOR_POST_JOB_RANK")),
      preemptionRequirements(knobs.expression("PREEMPTION_REQUIREMENTS")),
      preemptionRank(knobs.expression("PREEMPTION_RANK")),
      slotConstraint(knobs.expression("NEGOTIATOR_SLOT_CONSTRAINT")),
      poolSizeConstraint(knobs.expression("NEGOTIATOR_SLOT_POOLSIZE_CONSTRAINT")),
      submitterConstraint(knobs.expression("NEGOTIATOR_SUBMITTER_CONSTRAINT")),
      jobConstraint(knobs.expression("NEGOTIATOR_JOB_CONSTRAINT")),
      groupSortExpression(knobs.expression("GROUP_SORT_EXPR")),
      slotWeight(knobs.expression("SLOT_WEIGHT").value_or(pool::parsed("Cpus"))),
      preemption(knobs.flag("NEGOTIATOR_CONSIDER_PREEMPTION", true)),
      earlyPreemption(knobs.flag("NEGOTIATOR_CONSIDER_EARLY_PREEMPTION", false)),
      preemptionRequirementsAreStable(knobs.flag("PREEMPTION_REQUIREMENTS_STABLE", true)),
      preemptionRankIsStable(knobs.flag("PREEMPTION_RANK_STABLE", true)),
      useWeights(knobs.flag("NEGOTIATOR_USE_SLOT_WEIGHTS", true)),
      forceWeight(knobs.flag("FORCE_NEGOTIATOR_SLOT_WEIGHT", false)),
      weightedDemand(knobs.flag("NEGOTIATOR_USE_WEIGHTED_DEMAND", true)),
      ignorePriorities(knobs.flag("NEGOTIATOR_IGNORE_USER_PRIORITIES", false)),
      rememberCandidates(knobs.flag("NEGOTIATOR_MATCHLIST_CACHING", true)),
      depthFirst(knobs.flag("NEGOTIATOR_DEPTH_FIRST", false)),
      oversubscription(knobs.flag("NEGOTIATOR_ALLOW_QUOTA_OVERSUBSCRIPTION", true)),
      strictQuotas(knobs.flag("NEGOTIATOR_STRICT_ENFORCE_QUOTA", true)),
      surplusByDefault(knobs.flag("GROUP_ACCEPT_SURPLUS", false)),
      maxRounds(static_cast<int>(
          knobs.number("GROUP_QUOTA_MAX_ALLOCATION_ROUNDS", 1, std::numeric_limits<int>::max()).value_or(3))),
      roundRobinRate(knobs.number("GROUP_QUOTA_ROUND_ROBIN_RATE", 1).value_or(std::numeric_limits<double>::max())) {
    const std::string prefix = "NegotiatorMatchExpr";
    for (const std::string& knob : knobs.config().list("NEGOTIATOR_MATCH_EXPRS")) {
        if (const auto expression = knobs.config().expression(knob); expression && expression->parsed.ok()) {
            matchExpressions.emplace_back(knob.starts_with(prefix) ? knob : prefix + knob,
                                          expression->parsed.expression);
        }
    }
}

bool Settings::preemptsByPriority() const {
    return !preemptionRequirements || !preemptionRequirements->is(classad::Kind::Literal) ||
           allowsPreemption(preemptionRequirements->value());
}

std::vector<classad::Expression> Settings::policy() const {
    std::vector<classad::Expression> expressions;
    for (const auto* knob : {&preJobRank, &postJobRank, &preemptionRequirements, &preemptionRank, &jobConstraint}) {
        if (*knob) {
            expressions.push_back(**knob);
        }
    }
    return expressions;
}

} // namespace matchbook::negotiator
