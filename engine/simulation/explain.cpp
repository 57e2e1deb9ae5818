#include "negotiator/explain.h"

#include "simulation/settle.h"
#include "text/tr.h"

namespace matchbook::simulation {

QString explain(Refusal refusal) {
    switch (refusal) {
    case Refusal::SlotRequirements:
        return Tr::tr("The startd refuses the claim: by its own ad, its START is not true for this job.");
    case Refusal::LaggingLists:
        return Tr::tr("The startd refuses the claim on its leftovers, because its own Child lists do not yet name the "
                      "user of the slot that it has just carved. The job waits for the next cycle.");
    case Refusal::NotEnoughLeft:
        return Tr::tr("The startd refuses the claim, because too little is left for the request.");
    default:
        return Tr::tr(
            "The startd carves a dynamic slot, which evaluates START again and refuses the job. A dynamic "
            "slot has neither PartitionableSlot nor the Child lists, and only the resources that were carved.");
    }
}

QString explain(const Placement& placement, const Settled& settled) {
    if (placement.refused) {
        return explain(*placement.refused);
    }
    const negotiator::Match& match = settled.cycles[placement.cycle].matches[placement.match];
    if (!placement.byLeftovers) {
        return negotiator::explain(match);
    }
    return (placement.restsOnRace
                ? Tr::tr("The schedd gave it what was left of %1, with no regard to ranks, shares, ceilings or quotas. "
                         "Several machines asked for jobs at once, so the real pool may deal them out otherwise.")
                : Tr::tr(
                      "The schedd gave it what was left of %1, with no regard to ranks, shares, ceilings or quotas."))
        .arg(toQString(match.winner.slotName));
}

} // namespace matchbook::simulation
