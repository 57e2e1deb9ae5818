#include "analysis/compare/comparison.h"

#include "ads/sweep.h"
#include "analysis/checks/subjects.h"
#include "analysis/common/wording.h"
#include "analysis/compare/policy_findings.h"
#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <future>
#include <set>

namespace matchbook::analysis {
namespace {

void addKnobChanges(const config::Config& before, const config::Config& after, const std::string& reader,
                    std::vector<KnobChange>& changes) {
    std::set<std::string, LessIgnoringCase> names;
    for (const config::Config* config : {&after, &before}) {
        std::ranges::move(config->names(), std::inserter(names, names.end()));
    }
    for (const KnobChange& known : changes) {
        names.erase(known.knob);
    }
    for (const std::string& name : names) {
        KnobChange change{name, reader, before.text(name), after.text(name), {}};
        if (change.before != change.after) {
            const config::Step* step = after.sets(name) || before.definition(name) == nullptr ? after.definition(name)
                                                                                              : before.definition(name);
            change.location = step->shownAt();
            changes.push_back(std::move(change));
        }
    }
}

std::vector<KnobChange> changedKnobs(const project::Project& before, const project::Project& after) {
    std::vector<KnobChange> changes;
    addKnobChanges(before.config, after.config, "", changes);
    for (const char* daemon : {"NEGOTIATOR", "SCHEDD", "STARTD"}) {
        addKnobChanges(before.config.as({daemon}), after.config.as({daemon}), daemon, changes);
    }
    const std::vector<KnobChange> general = changes;
    for (const project::KindOfMachine& now : after.kinds) {
        const auto old =
            std::ranges::find_if(before.kinds, [&](const auto& one) { return one.kind.name == now.kind.name; });
        if (old != before.kinds.end()) {
            std::vector<KnobChange> own = general;
            addKnobChanges(old->config, now.config, now.kind.name, own);
            changes.insert(changes.end(), own.begin() + std::ssize(general), own.end());
        }
    }
    return changes;
}

/// Rows with the same name are paired in their order, since ids repeat in the queues of several schedds.
template <typename NameOf>
std::vector<RowPair> pairedRows(const ads::Table& before, const ads::Table& after, const NameOf& nameOf) {
    absl::flat_hash_map<std::string, std::vector<ads::RowIndex>> rowsByName;
    for (ads::RowIndex row = before.size(); row-- > 0;) {
        rowsByName[nameOf(before[row])].push_back(row);
    }
    std::vector<RowPair> pairs;
    for (ads::RowIndex row = 0; row < after.size(); ++row) {
        if (auto& rows = rowsByName[nameOf(after[row])]; !rows.empty()) {
            pairs.push_back({rows.back(), row});
            rows.pop_back();
        }
    }
    return pairs;
}

SomeRows someOf(const ads::RowSet& rows) {
    SomeRows some;
    rows.forEach([&](ads::RowIndex row) { some.add(row); });
    return some;
}

/// Of the slots that both projects have, as rows of the new one.
MatchChange changeBetween(const ads::RowSet& matched, const ads::RowSet& matches, std::span<const RowPair> slots) {
    MatchChange change;
    for (const RowPair slot : slots) {
        if (matched.contains(slot.before) != matches.contains(slot.after)) {
            (matches.contains(slot.after) ? change.gained : change.lost).add(slot.after);
        }
    }
    return change;
}

std::vector<MatchChange> changedMatches(const Version& before, const Version& after, std::span<const RowPair> jobs,
                                        std::span<const RowPair> slots, const std::stop_token& stop) {
    const project::Project& old = before.project;
    const project::Project& now = after.project;
    if (old.slots == now.slots && old.jobs == now.jobs && old.environment.now == now.environment.now &&
        old.environment.userMaps == now.environment.userMaps) {
        return {};
    }
    std::map<std::pair<pool::Autocluster, pool::Autocluster>, std::vector<RowPair>> shapes;
    for (const RowPair job : jobs) {
        shapes[{before.settled.jobs[job.before].autocluster, after.settled.jobs[job.after].autocluster}].push_back(job);
    }
    const bool slotsLineUp = slots.size() == old.slots->size() && slots.size() == now.slots->size() &&
                             std::ranges::is_sorted(slots, {}, &RowPair::before);
    // The two sides share nothing that changes, so each gets a processor.
    const auto matchesOf = [&](const project::Project& project, ads::RowIndex RowPair::* side) {
        ads::Sweeper sweeper(project.slots, project.environment);
        sweeper.setStopToken(stop);
        std::vector<ads::RowSet> matches;
        matches.reserve(shapes.size());
        for (const auto& [shape, alike] : shapes) {
            matches.push_back(sweeper.match((*project.jobs)[alike.front().*side]));
        }
        return matches;
    };
    auto oldSide = std::async(std::launch::async, [&] { return matchesOf(old, &RowPair::before); });
    const std::vector<ads::RowSet> newMatches = matchesOf(now, &RowPair::after);
    const std::vector<ads::RowSet> oldMatches = oldSide.get();

    std::vector<MatchChange> changes;
    for (std::size_t index = 0; const auto& [shape, alike] : shapes) {
        const ads::RowSet& matched = oldMatches[index];
        const ads::RowSet& matches = newMatches[index++];
        MatchChange change = slotsLineUp ? MatchChange{{}, someOf(matches - matched), someOf(matched - matches)}
                                         : changeBetween(matched, matches, slots);
        if (change.gained.count + change.lost.count > 0) {
            std::ranges::for_each(alike, [&](RowPair job) { change.jobs.add(job.after); });
            changes.push_back(std::move(change));
        }
    }
    std::ranges::sort(changes, {}, [](const MatchChange& change) { return change.jobs.first.front(); });
    return changes;
}

std::vector<CoreChange> changedCores(const Version& before, const Version& after) {
    std::map<std::string, CoreChange> bySubmitter;
    const auto count = [&](const Version& version, double CoreChange::* cores) {
        const simulation::Settled& settled = version.settled;
        for (ads::RowIndex job = 0; job < settled.jobs.size(); ++job) {
            if (settled.jobs[job].state == pool::JobState::Running) {
                const std::string& submitter = settled.submitters[settled.jobs[job].submitter].name;
                bySubmitter.try_emplace(submitter, CoreChange{submitter}).first->second.*cores +=
                    pool::numberOf((*settled.finalJobs)[job], pool::attribute::requestCpus).value_or(1);
            }
        }
    };
    count(before, &CoreChange::before);
    count(after, &CoreChange::after);
    std::vector<CoreChange> changes;
    for (const auto& [submitter, change] : bySubmitter) {
        if (change.before != change.after) {
            changes.push_back(change);
        }
    }
    std::ranges::stable_sort(changes, {}, [](const CoreChange& change) { return change.before - change.after; });
    return changes;
}

} // namespace

QString Comparison::headline() const {
    if (newError) {
        return Tr::tr("The change makes the negotiator exit. %1").arg(newError->message);
    }
    if (!cores.empty()) {
        const auto gain = [](const CoreChange& change) { return std::abs(change.after - change.before); };
        const CoreChange& greatest = *std::ranges::max_element(cores, {}, gain);
        return Tr::tr("The greatest change is for %1, whose cores go from %2 to %3.")
            .arg(toQString(greatest.submitter), formatNumber(greatest.before), formatNumber(greatest.after));
    }
    if (!moves.empty()) {
        return Tr::tr("Everyone keeps their cores, and %n job moves.<|>Everyone keeps their cores, and %n jobs move.",
                      nullptr, static_cast<int>(moves.size()));
    }
    if (!matches.empty()) {
        return Tr::tr("No job moves, but some match other slots than before.");
    }
    return empty() ? Tr::tr("Nothing differs.") : Tr::tr("The policy differs, but the sample jobs run as before.");
}

QString Comparison::describeUnpaired() const {
    return unpaired == 0 ? QString()
                         : Tr::tr("%Ln job or slot is in only one of the two, and counts only towards the cores.<|>"
                                  "%Ln jobs and slots are in only one of the two, and count only towards the cores.",
                                  nullptr, static_cast<int>(unpaired));
}

Comparison compare(const Version& before, const Version& after, const std::stop_token& stop) {
    const auto jobs = pairedRows(*before.project.jobs, *after.project.jobs, pool::jobIdOf);
    const auto slots = pairedRows(*before.project.slots, *after.project.slots,
                                  [](const classad::Ad& slot) { return pool::textOf(slot, pool::attribute::name); });
    Comparison comparison{.knobs = changedKnobs(before.project, after.project),
                          .matches = changedMatches(before, after, jobs, slots, stop),
                          .cores = changedCores(before, after),
                          .policies = searchPolicies(before.project, after.project, jobs, slots, stop),
                          .newError = before.settled.negotiatorError ? std::nullopt : after.settled.negotiatorError};
    for (const project::Project* project : {&before.project, &after.project}) {
        comparison.unpaired += (project->jobs->size() - jobs.size()) + (project->slots->size() - slots.size());
    }
    for (const RowPair job : jobs) {
        JobMove move{job.after, machineOfJob(before.project, before.settled, job.before),
                     machineOfJob(after.project, after.settled, job.after)};
        if (move.before != move.after) {
            comparison.moves.push_back(std::move(move));
        }
    }
    return comparison;
}

} // namespace matchbook::analysis
