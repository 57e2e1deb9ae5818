#pragma once

#include "pool/knobs.h"

namespace matchbook::negotiator {

/// The negotiator's knobs, apart from those of groups, factors and limits. Reading them throws pool::DaemonExits.
struct Settings {
    explicit Settings(const pool::Knobs& knobs);

    std::optional<classad::Expression> preJobRank;
    std::optional<classad::Expression> postJobRank;
    std::optional<classad::Expression> preemptionRequirements;
    std::optional<classad::Expression> preemptionRank;
    std::optional<classad::Expression> slotConstraint;
    std::optional<classad::Expression> poolSizeConstraint;
    std::optional<classad::Expression> submitterConstraint;
    std::optional<classad::Expression> jobConstraint;
    std::optional<classad::Expression> groupSortExpression;
    classad::Expression slotWeight;
    /// From NEGOTIATOR_MATCH_EXPRS, under the names that slots get them.
    std::vector<std::pair<classad::Name, classad::Expression>> matchExpressions;

    bool preemption;
    bool earlyPreemption;
    bool preemptionRequirementsAreStable;
    bool preemptionRankIsStable;
    bool useWeights;
    bool forceWeight;
    bool weightedDemand;
    bool ignorePriorities;
    bool rememberCandidates;
    bool depthFirst;
    bool oversubscription;
    bool strictQuotas;
    bool surplusByDefault;
    int maxRounds;
    double roundRobinRate;

    /// Whether `slotWeight` takes the place of a slot's own `SlotWeight`, which has this value.
    bool replacesWeight(const classad::Value& own) const { return forceWeight || !own.number(); }
    /// False if `PREEMPTION_REQUIREMENTS` rules it out for every job, as it does by default.
    bool preemptsByPriority() const;
    /// Those whose job attributes divide autoclusters.
    std::vector<classad::Expression> policy() const;
};

} // namespace matchbook::negotiator
