#include "analysis/checks/subjects.h"

#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <array>

namespace matchbook::analysis {
namespace {

using project::Each;

/// What some jobs of the queue add up to.
struct JobTotals {
    std::int64_t running = 0;
    std::int64_t idle = 0;
    std::int64_t started = 0;
    std::array<double, 3> requested{};
    std::optional<ads::RowIndex> slot{};
};

class SubjectLister {
public:
    SubjectLister(const project::Project& project, const simulation::Settled& settled, const VisitSubject& visit)
        : project_(project), settled_(settled), visit_(visit), placementOf_(settled.jobs.size()) {
        for (const simulation::Placement& placement : settled.placements) {
            placementOf_[placement.job] = placement.refused ? placementOf_[placement.job] : &placement;
        }
    }

    void listJobs() const {
        static const classad::Name running("Running");
        static const classad::Name idle("Idle");
        static const classad::Name started("Started");
        static const classad::Name byLeftovers("ByLeftovers");
        static const classad::Name submitterName("Submitter");
        for (ads::RowIndex job = 0; job < settled_.jobs.size(); ++job) {
            const ads::Row row = (*settled_.finalJobs)[job];
            const std::string& submitter = settled_.submitters[settled_.jobs[job].submitter].name;
            auto facts = classad::ClassAd::over(row);
            facts.set(running, classad::Value::boolean(is(job, pool::JobState::Running)));
            facts.set(idle, classad::Value::boolean(is(job, pool::JobState::Idle)));
            facts.set(started, classad::Value::boolean(hasStarted(job)));
            facts.set(byLeftovers, classad::Value::boolean(hasStarted(job) && placementOf_[job]->byLeftovers));
            facts.set(submitterName, classad::Value::string(submitter));
            visit_({toQString(pool::jobIdOf(row)), job, settled_.jobs[job].slot, submitter}, facts);
        }
    }

    void listSubmitters() const {
        auto totals = totalsBy([&](ads::RowIndex job) { return settled_.jobs[job].submitter; });
        const negotiator::CycleResult& cycle = settled_.cycles.front();
        for (pool::SubmitterIndex index = 0; index < cycle.submitters.size(); ++index) {
            const pool::Account& account = cycle.submitters[index].account;
            classad::ClassAd facts = factsOf(account.name, totals[index]);
            facts.set("Group", classad::Value::string(groupName(account.group)));
            facts.set("Factor", classad::Value::real(account.factor.value));
            facts.set("Priority", classad::Value::real(account.priority()));
            visit_({.label = toQString(account.name), .submitter = account.name}, facts);
        }
    }

    /// A group's totals include those of its subgroups.
    void listGroups() const {
        const negotiator::CycleResult& cycle = settled_.cycles.front();
        std::vector<JobTotals> totals(cycle.groups.size());
        for (ads::RowIndex job = 0; job < settled_.jobs.size() && !totals.empty(); ++job) {
            for (std::optional group = cycle.submitters[settled_.jobs[job].submitter].account.group; group;
                 group = cycle.groups[*group].group.parent) {
                add(totals[*group], job);
            }
        }
        for (std::size_t group = 1; group < totals.size(); ++group) {
            const negotiator::GroupResult& result = cycle.groups[group];
            classad::ClassAd facts = factsOf(result.group.name, totals[group]);
            facts.set("Quota", classad::Value::real(result.subtreeQuota));
            visit_({toQString(result.group.name)}, facts);
        }
    }

    void listMachines() const {
        auto totals = totalsBy([&](ads::RowIndex job) { return machineOfJob(project_, settled_, job); });
        std::map<std::string, ads::RowIndex> firstSlots;
        for (ads::RowIndex slot = 0; slot < project_.slots->size(); ++slot) {
            firstSlots.try_emplace(pool::machineOf((*project_.slots)[slot]), slot);
        }
        for (const auto& [machine, slot] : firstSlots) {
            visit_({.label = toQString(machine), .slot = slot}, factsOf(machine, totals[machine]));
        }
    }

    void listSubmittersOnMachines() const {
        const auto totals = totalsBy([&](ads::RowIndex job) {
            return std::pair(machineOfJob(project_, settled_, job), settled_.jobs[job].submitter);
        });
        for (const auto& [key, total] : totals) {
            const std::string& submitter = settled_.submitters[key.second].name;
            if (!key.first.empty()) {
                const QString label = Tr::tr("%1 on %2").arg(toQString(submitter), toQString(key.first));
                visit_({label, std::nullopt, total.slot, submitter}, factsOf(submitter, total));
            }
        }
    }

    void listPool() const {
        visit_({Tr::tr("the pool")}, factsOf("pool", totalsBy([](ads::RowIndex) { return 0; })[0]));
    }

private:
    bool is(ads::RowIndex job, pool::JobState state) const { return settled_.jobs[job].state == state; }
    bool hasStarted(ads::RowIndex job) const {
        return placementOf_[job] != nullptr && is(job, pool::JobState::Running);
    }

    std::string groupName(pool::GroupIndex group) const {
        const auto& groups = settled_.cycles.front().groups;
        return group < groups.size() ? groups[group].group.name : "<none>";
    }

    void add(JobTotals& totals, ads::RowIndex job) const {
        static const std::array<classad::Name, 3> requests{"RequestCpus", "RequestMemory", "RequestGPUs"};
        totals.idle += is(job, pool::JobState::Idle) ? 1 : 0;
        if (!is(job, pool::JobState::Running)) {
            return;
        }
        ++totals.running;
        totals.started += hasStarted(job) ? 1 : 0;
        totals.slot = settled_.jobs[job].slot;
        const std::optional<ads::Row> slot =
            totals.slot ? std::optional((*project_.slots)[*totals.slot]) : std::nullopt;
        for (std::size_t index = 0; index < requests.size(); ++index) {
            const classad::Value amount = classad::evaluateAttribute(requests[index], (*project_.jobs)[job],
                                                                     slot ? &*slot : nullptr, project_.environment);
            totals.requested[index] += amount.number().value_or(index == 0 ? 1 : 0);
        }
    }

    template <typename KeyOf>
    std::map<std::invoke_result_t<KeyOf, ads::RowIndex>, JobTotals> totalsBy(const KeyOf& keyOf) const {
        std::map<std::invoke_result_t<KeyOf, ads::RowIndex>, JobTotals> totals;
        for (ads::RowIndex job = 0; job < settled_.jobs.size(); ++job) {
            add(totals[keyOf(job)], job);
        }
        return totals;
    }

    double poolCpus() const {
        // A partitionable slot counts only what it has left, so nothing is counted twice.
        if (!poolCpus_) {
            poolCpus_ = 0;
            for (ads::RowIndex slot = 0; slot < project_.slots->size(); ++slot) {
                *poolCpus_ += pool::numberOf((*project_.slots)[slot], pool::attribute::cpus).value_or(0);
            }
        }
        return *poolCpus_;
    }

    classad::ClassAd factsOf(const std::string& name, const JobTotals& totals) const {
        classad::ClassAd facts;
        facts.set("Name", classad::Value::string(name));
        facts.set("Running", classad::Value::integer(totals.running));
        facts.set("Idle", classad::Value::integer(totals.idle));
        facts.set("Started", classad::Value::integer(totals.started));
        facts.set("Cpus", classad::Value::real(totals.requested[0]));
        facts.set("Memory", classad::Value::real(totals.requested[1]));
        facts.set("GPUs", classad::Value::real(totals.requested[2]));
        facts.set("Share", classad::Value::real(poolCpus() > 0 ? totals.requested[0] / poolCpus() : 0));
        return facts;
    }

    const project::Project& project_;
    const simulation::Settled& settled_;
    const VisitSubject& visit_;
    std::vector<const simulation::Placement*> placementOf_;
    mutable std::optional<double> poolCpus_;
};

} // namespace

std::string machineOfJob(const project::Project& project, const simulation::Settled& settled, ads::RowIndex job) {
    const simulation::Settled::JobOutcome& outcome = settled.jobs[job];
    return outcome.state == pool::JobState::Running && outcome.slot ? pool::machineOf((*project.slots)[*outcome.slot])
                                                                    : "";
}

void forEachSubject(Each each, const project::Project& project, const simulation::Settled& settled,
                    const VisitSubject& visit) {
    static constexpr std::array lists{
        &SubjectLister::listJobs,     &SubjectLister::listSubmitters,           &SubjectLister::listGroups,
        &SubjectLister::listMachines, &SubjectLister::listSubmittersOnMachines, &SubjectLister::listPool};
    (SubjectLister(project, settled, visit).*lists.at(static_cast<std::size_t>(each)))();
}

} // namespace matchbook::analysis
