#include "project/over_time.h"

#include "classad/numbers.h"
#include "pool/attributes.h"
#include "project/history.h"
#include "project/run_times.h"
#include "project/settings_edits.h"
#include "project/userprio.h"
#include "simulation/time/moment.h"
#include "text/tr.h"

namespace matchbook::project {
namespace {

using simulation::AdminAction;
using simulation::JobPlan;

/// Null for a job of a dump, and where there are no `[[jobs]]`. Each entry is the cluster of its number.
const JobBatch* batchOf(const Project& project, std::int64_t cluster) {
    const std::vector<JobBatch>& batches = project.settings.jobs;
    const bool isListed = project.queue == QueueSource::SubmitFiles && cluster >= 1 && cluster <= std::ssize(batches);
    return isListed ? &batches[static_cast<std::size_t>(cluster - 1)] : nullptr;
}

class Planner {
public:
    Planner(const Project& project, const TimeChoices& choices)
        : project_(project),
          settings_(project.settings),
          history_(project),
          seed_(choices.seed.value_or(settings_.time.seed)),
          usual_(settings_.time.runTime.value_or(RunTime{RunTime::Shape::History})),
          pool_(project.pool()),
          scenario_{.length = choices.until.value_or(settings_.time.until)} {}

    simulation::Timeline play(const std::stop_token& stop) {
        for (ads::RowIndex job = 0; job < project_.jobs->size(); ++job) {
            scenario_.jobs.push_back(planOf((*project_.jobs)[job]));
        }
        const std::vector<Seconds>& past = history_.runTimesLike({});
        const bool byHistory = usual_.shape == RunTime::Shape::History && !past.empty();
        scenario_.otherRunTime = byHistory ? past[past.size() / 2] : usual_.typical;
        Project played = project_;
        if (!history_.empty() && settings_.time.replay.value_or(project_.jobs->empty())) {
            played.jobs = pool_.jobs = ads::Table::concat(std::array{project_.jobs, history_.jobsToReplay()});
            std::ranges::copy(history_.plans(), std::back_inserter(scenario_.jobs));
        }
        for (const Action& action : settings_.actions) {
            scenario_.actions.push_back(action.call);
            scenario_.actions.back().submitter = settings_.qualified(action.call.submitter);
        }
        if (settings_.time.rulesEvery > 0) {
            played.settings.factorRules.clear();
            addRunsOfScript();
        }
        std::ranges::stable_sort(scenario_.actions, {}, &AdminAction::at);
        pool_.userprio = withAdminSettings(played);
        pool_.environment.randomSeed = static_cast<std::uint64_t>(seed_);
        simulation::Timeline timeline = simulation::simulate(std::move(pool_), std::move(scenario_), stop);
        noteMissingHistory(timeline.unmodelled);
        return timeline;
    }

private:
    JobPlan planOf(const classad::Ad& job) const {
        const auto id = [&](classad::Name name) { return classad::truncate(pool::numberOf(job, name).value_or(0)); };
        const std::int64_t cluster = id(pool::attribute::clusterId);
        const std::int64_t process = id(pool::attribute::procId);
        const JobBatch* batch = batchOf(project_, cluster);
        const RunTime& runTime = batch != nullptr && batch->runTime ? *batch->runTime : usual_;
        const bool byHistory = runTime.shape == RunTime::Shape::History && !history_.empty();
        const auto past = byHistory ? std::span(history_.runTimesLike(pool::submitterOf(job, settings_.domain)))
                                    : std::span<const Seconds>();
        JobPlan plan{.runTime = drawRunTime(runTime, past, seed_, cluster, process)};
        if (batch != nullptr) {
            plan.arrives =
                batch->at + std::clamp<std::int64_t>(process, 0, std::numeric_limits<int>::max()) * batch->every;
            plan.removed = batch->removedAt.value_or(simulation::never);
        }
        return plan;
    }

    /// The script can set a factor only once the negotiator has met the submitter, and it undoes an action's.
    void addRunsOfScript() {
        const Seconds period = settings_.time.rulesEvery;
        const auto nextRun = [period](Seconds after) { return (after / period + 1) * period; };
        std::map<std::string, Seconds> firstRun;
        for (ads::RowIndex row = 0; row < project_.importedUserprio->size(); ++row) {
            firstRun[pool::textOf((*project_.importedUserprio)[row], pool::attribute::name)] = 0;
        }
        for (ads::RowIndex job = 0; job < pool_.jobs->size(); ++job) {
            Seconds& first =
                firstRun.try_emplace(pool::submitterOf((*pool_.jobs)[job], settings_.domain), simulation::never)
                    .first->second;
            first = std::min(first, nextRun(scenario_.jobs[job].arrives));
        }
        std::vector<std::pair<std::string, Seconds>> runs(firstRun.begin(), firstRun.end());
        for (const AdminAction& action : scenario_.actions) {
            runs.emplace_back(action.submitter, nextRun(action.at));
        }
        for (const auto& [submitter, at] : runs) {
            const FactorRule* rule = settings_.ruleFor(submitter);
            if (rule != nullptr && submitter.find('@') != std::string::npos &&
                !submitterSettings(settings_, submitter).factor) {
                scenario_.actions.push_back(
                    {.at = at, .submitter = submitter, .factor = rule->factor, .rule = rule->pattern});
            }
        }
    }

    void noteMissingHistory(Diagnostics& notes) const {
        const auto needsIt = [](const std::optional<RunTime>& time) {
            return time && time->shape == RunTime::Shape::History;
        };
        if (history_.empty() && (settings_.time.replay.value_or(false) || needsIt(settings_.time.runTime) ||
                                 std::ranges::any_of(settings_.jobs, needsIt, &JobBatch::runTime))) {
            notes.push_back(
                diagnose({settings_.source, {}}, Severity::Warning, "not-modelled",
                         Tr::tr("The project has no history of jobs that ran. Save the output of "
                                "condor_history -long as history.ads. Until then, such jobs run for an hour.")));
        }
    }

    const Project& project_;
    const Settings& settings_;
    History history_;
    std::int64_t seed_;
    RunTime usual_;
    pool::Pool pool_;
    simulation::Scenario scenario_;
};

} // namespace

simulation::Timeline timelineOf(const Project& project, const TimeChoices& choices, const std::stop_token& stop) {
    return Planner(project, choices).play(stop);
}

Project momentOf(const Project& project, const simulation::Timeline& timeline, Seconds second) {
    const pool::Pool pool = simulation::poolAt(timeline, second);
    Project moment = project;
    moment.slots = pool.slots;
    moment.jobs = pool.jobs;
    moment.userprio = pool.userprio;
    moment.environment = pool.environment;
    moment.settings.arrival = Arrival::Together;
    for (std::size_t index = 0; index < std::min(moment.kinds.size(), pool.ownConfigs.size()); ++index) {
        moment.kinds[index].firstRow = pool.ownConfigs[index].firstRow;
        moment.kinds[index].rowCount = pool.ownConfigs[index].rowCount;
    }
    return moment;
}

} // namespace matchbook::project
