#include "analysis/samples/check_proposals.h"

#include "analysis/checks/checks.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

project::Check proposal(const QString& name, project::Each each, const std::string& expect) {
    return {.name = name.toStdString(), .each = each, .expect = config::MappedText(expect, {})};
}

int mostOnOneMachine(const Outcomes& outcomes) {
    absl::flat_hash_map<std::pair<std::uint32_t, pool::SubmitterIndex>, int> counts;
    int most = 0;
    for (const simulation::Settled::JobOutcome& job : outcomes.settled.jobs) {
        if (job.state == pool::JobState::Running && job.slot) {
            most = std::max(most, ++counts[{outcomes.machines->machineOfSlot[*job.slot], job.submitter}]);
        }
    }
    return most;
}

} // namespace

std::vector<project::Check> proposeChecks(const Outcomes& outcomes, const std::string& submitter) {
    using simulation::SubmitterOutcome;
    std::vector<project::Check> checks;
    std::vector<SubmitterOutcome> busy = outcomes.settled.submitters;
    const bool allRun = std::erase_if(busy, [](const SubmitterOutcome& each) { return each.running == 0; }) == 0;
    if (busy.empty() || outcomes.settled.negotiatorError) {
        return checks;
    }
    if (const auto chosen = std::ranges::find(busy, submitter, &SubmitterOutcome::name); chosen != busy.end()) {
        checks.push_back(checkThatKeeps(*chosen));
    }
    int running = 0;
    for (const SubmitterOutcome& each : busy) {
        running += each.running;
    }
    checks.push_back(proposal(Tr::tr("At least %n job runs<|>At least %n jobs run", nullptr, running),
                              project::Each::Pool, "Running >= " + std::to_string(running)));
    if (allRun && busy.size() > 1) {
        checks.push_back(proposal(Tr::tr("Every submitter runs something"), project::Each::Submitter, "Running > 0"));
    }
    if (const int most = mostOnOneMachine(outcomes); most > 0) {
        checks.push_back(proposal(Tr::tr("No submitter runs more than %n job on a machine<|>"
                                         "No submitter runs more than %n jobs on a machine",
                                         nullptr, most),
                                  project::Each::MachineSubmitter, "Running <= " + std::to_string(most)));
    }
    std::erase_if(checks, [&](const project::Check& check) {
        return std::ranges::any_of(outcomes.project->settings.checks, [&](const project::Check& known) {
            return known.name == check.name || (known.each == check.each && known.where.text() == check.where.text() &&
                                                known.expect.text() == check.expect.text());
        });
    });
    return checks;
}

} // namespace matchbook::analysis
