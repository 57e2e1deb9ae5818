#include "analysis/forecast/outcomes.h"

#include "text/tr.h"

namespace matchbook::analysis {

QString Outcomes::weightText(double weight) const {
    double cpus = 0;
    for (const MachineSet& kind : machines->kinds) {
        cpus += kind.capacity.cpus;
    }
    if (cpus != firstCycle().poolSize) {
        return formatRounded(weight);
    }
    return Tr::tr("%1 CPU<|>%1 CPUs", nullptr, weight == 1 ? 1 : 2).arg(formatRounded(weight));
}

int Outcomes::leftoversOf(pool::SubmitterIndex submitter) const {
    return static_cast<int>(std::ranges::count_if(settled.placements, [&](const simulation::Placement& placement) {
        return placement.submitter == submitter && placement.byLeftovers && !placement.refused;
    }));
}

Html describeBrokenCeiling(const Outcomes& outcomes) {
    const auto& submitters = outcomes.firstCycle().submitters;
    for (pool::SubmitterIndex index = 0; index < submitters.size(); ++index) {
        const pool::Account& account = submitters[index].account;
        const double weight = outcomes.settled.submitters[index].weight;
        if (account.ceiling && weight > *account.ceiling && weight > account.usage) {
            const QString sentence =
                outcomes.leftoversOf(index) > 0
                    ? Tr::tr("%1 gets %2 despite a ceiling of %3: the schedd fills each matched machine from "
                             "<b>leftovers</b>, which ignore ceilings.")
                    : Tr::tr("%1 gets %2 despite a ceiling of %3: a match is made while any room is left under it, "
                             "however wide the slot.");
            return sentence.arg(strong(outcomes.labelOf(index)), outcomes.weightText(weight),
                                formatRounded(*account.ceiling));
        }
    }
    return {};
}

} // namespace matchbook::analysis
