#include "analysis/forecast/forecast.h"

#include "text/cancel.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

QStringList caveatsOf(const simulation::Settled& settled) {
    QStringList caveats;
    for (const Diagnostic& diagnostic : settled.unmodelled) {
        caveats.append(diagnostic.message);
    }
    if (!settled.cameToRest) {
        caveats.append(Tr::tr("Jobs were still being moved when the limit on cycles was reached."));
    }
    if (std::ranges::any_of(settled.placements, &simulation::Placement::restsOnRace)) {
        caveats.append(Tr::tr("Machines race for leftover jobs, so the real pool may deal them out otherwise."));
    }
    if (std::ranges::any_of(settled.cycles.front().submitters, &negotiator::SubmitterResult::orderIsTie)) {
        caveats.append(Tr::tr("Some submitters tie exactly, and the real pool may serve them in another order."));
    }
    caveats.removeDuplicates();
    return caveats;
}

} // namespace

ForecastPtr forecast(const project::ProjectPtr& project, const std::stop_token& stop) {
    return forecast(project, Submitters(*project), stop);
}

ForecastPtr forecast(const project::ProjectPtr& project, Submitters submitters, const std::stop_token& stop) {
    Outcomes outcomes{.project = project,
                      .settled = simulation::settle(project->pool(), project->settings.arrival, stop),
                      .submitters = std::move(submitters),
                      .machines = machinesOf(*project)};
    throwIfCancelled(stop);
    Forecast result{{}, quotasOf(outcomes), factorsOf(outcomes), poolMapOf(outcomes), caveatsOf(outcomes.settled)};
    result.outcomes = std::move(outcomes);
    return std::make_shared<const Forecast>(std::move(result));
}

} // namespace matchbook::analysis
