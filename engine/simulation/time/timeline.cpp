#include "simulation/time/timeline.h"

#include "negotiator/readings.h"
#include "negotiator/unmodelled.h"
#include "pool/attributes.h"
#include "simulation/time/series.h"
#include "simulation/time/slot_clocks.h"
#include "simulation/time/tenancies.h"
#include "text/cancel.h"
#include "text/tr.h"

#include <cmath>

namespace matchbook::simulation {
namespace {

constexpr Seconds maxCycles = 1'000'000;

pool::Reach readByAnyone(const pool::Pool& pool, const negotiator::Settings& settings) {
    pool::Reach read = negotiator::readForMatching(pool, settings);
    read.add("MaxJobRetirementTime");
    if (negotiator::mayPreempt(pool, settings)) {
        negotiator::addReadForPreemption(read, settings);
    }
    return read;
}

/// Jobs in the order of one of their times.
class Calendar {
public:
    Calendar(const Scenario& scenario, Seconds JobPlan::* time, std::vector<RowIndex> jobs)
        : scenario_(scenario), time_(time), jobs_(std::move(jobs)) {
        std::erase_if(jobs_, [&](RowIndex job) { return timeOf(job) > scenario.length; });
        std::ranges::stable_sort(jobs_, {}, [&](RowIndex job) { return timeOf(job); });
    }

    Seconds next() const { return taken_ < jobs_.size() ? timeOf(jobs_[taken_]) : never; }
    std::span<const RowIndex> takeDue(Seconds now) {
        const std::size_t first = taken_;
        while (next() <= now) {
            ++taken_;
        }
        return std::span(jobs_).subspan(first, taken_ - first);
    }

private:
    Seconds timeOf(RowIndex job) const { return scenario_.jobs[job].*time_; }

    const Scenario& scenario_;
    Seconds JobPlan::* time_;
    std::vector<RowIndex> jobs_;
    std::size_t taken_ = 0;
};

void nameTracks(Timeline& timeline, const pool::Queue& queue, const pool::GroupTree* groups) {
    const bool hasGroups = groups != nullptr && groups->hasGroups();
    timeline.submitters.clear();
    timeline.groups.clear();
    for (const pool::Queue::Submitter& submitter : queue.submitters()) {
        timeline.submitters.push_back(
            {submitter.name, hasGroups ? std::optional(groups->groupOf(submitter.name)) : std::nullopt});
    }
    for (pool::GroupIndex group = 0; hasGroups && group < groups->size(); ++group) {
        timeline.groups.push_back({(*groups)[group].name, (*groups)[group].parent});
    }
    timeline.jobs.assign(queue.jobs().size(), {});
    for (RowIndex job = 0; job < timeline.jobs.size(); ++job) {
        JobPlan& plan = timeline.scenario.jobs[job];
        plan.arrives = queue.state(job) == pool::JobState::Running ? 0 : plan.arrives;
        const bool tookPart = queue.state(job) != pool::JobState::Outside && plan.arrives <= timeline.scenario.length &&
                              plan.arrives < plan.removed;
        timeline.jobs[job] = {queue.submitterOf(job), tookPart};
    }
}

class Passage {
public:
    Passage(Timeline& timeline, const pool::Pool& pool, const std::stop_token& stop)
        : timeline_(timeline),
          scenario_(timeline.scenario),
          stop_(stop),
          knobs_(pool.config, "NEGOTIATOR"),
          read_(readByAnyone(pool, negotiator::Settings(knobs_))),
          live_(pool, read_, stop),
          accountant_(live_.negotiator().accountant()),
          delay_(static_cast<Seconds>(knobs_.number("NEGOTIATOR_CYCLE_DELAY", 1, 1e9).value_or(20))),
          interval_(std::max(live_.interval(), delay_)),
          fullStaysFull_(!negotiator::mayPreempt(pool, live_.negotiator().settings()) &&
                         !live_.negotiator().settings().slotConstraint) {}

    void run() {
        limitLength();
        nameTracks(timeline_, live_.queue(), &accountant_.groups());
        Tenancies tenancies(live_, timeline_, read_);
        Calendar arrivals(scenario_, &JobPlan::arrives, holdBackIdleJobs());
        Calendar removals(scenario_, &JobPlan::removed, jobsTakingPart());
        std::span<const AdminAction> actions = scenario_.actions;
        for (Seconds now = 0; now <= scenario_.length;) {
            throwIfCancelled(stop_);
            live_.setClock(timeline_.pool.environment.now + now);
            for (; !actions.empty() && actions.front().at <= now; actions = actions.subspan(1)) {
                actions.front().applyTo(accountant_);
            }
            submit(arrivals.takeDue(now), now);
            tenancies.remove(removals.takeDue(now));
            tenancies.handleEventsDue();
            if (nextCycle_ <= now) {
                holdCycle(tenancies, now);
            }
            now = std::min({nextCycle_, arrivals.next(), removals.next(), tenancies.nextEvent(),
                            actions.empty() ? never : actions.front().at});
            sampleStepsEndingBy(now);
        }
        for (RowIndex job = 0; job < timeline_.jobs.size(); ++job) {
            const pool::JobState state = live_.queue().state(job);
            timeline_.jobs[job].state = state == pool::JobState::Matched ? pool::JobState::Idle : state;
        }
    }

private:
    void limitLength() {
        if (scenario_.length > maxCycles * delay_) {
            scenario_.length = maxCycles * delay_;
            timeline_.unmodelled.push_back(
                diagnose({}, Severity::Warning, "not-modelled",
                         Tr::tr("The simulation stops after %1, which is time for a million cycles.")
                             .arg(toQString(durationText(scenario_.length)))));
        }
    }

    std::vector<RowIndex> jobsTakingPart() const {
        return ads::RowSet::where(static_cast<RowIndex>(timeline_.jobs.size()),
                                  [&](RowIndex job) { return timeline_.jobs[job].tookPart; })
            .toVector();
    }

    std::vector<RowIndex> holdBackIdleJobs() {
        std::vector<RowIndex> jobs;
        for (RowIndex job = 0; job < timeline_.jobs.size(); ++job) {
            if (live_.queue().state(job) == pool::JobState::Idle) {
                live_.queue().setState(job, pool::JobState::Outside);
                if (timeline_.jobs[job].tookPart) {
                    jobs.push_back(job);
                }
            }
        }
        return jobs;
    }

    /// Unless the last cycle left jobs waiting, the schedd asks for one, which comes when the negotiator has rested.
    void submit(std::span<const RowIndex> jobs, Seconds now) {
        for (const RowIndex job : jobs) {
            live_.queue().setState(job, pool::JobState::Idle);
        }
        if (!jobs.empty() && lastServedAll_) {
            nextCycle_ = std::min(nextCycle_, std::max(now, timeline_.cycles.back() + delay_));
        }
    }

    void holdCycle(Tenancies& tenancies, Seconds now) {
        timeline_.cycles.push_back(now);
        nextCycle_ = now + interval_;
        // Such a cycle would count the same usage again, and match nothing.
        if (!tenancies.takeChanged() && last_.matches.empty() &&
            ((last_.poolIsFull && fullStaysFull_) || live_.tally().idle == 0)) {
            accountant_.advanceTo(live_.environment().now);
        } else {
            LivePool::Negotiated negotiated = live_.negotiate();
            last_ = std::move(negotiated.cycle);
            tenancies.claim(std::move(negotiated.claims));
        }
        lastServedAll_ = live_.tally().idle == 0;
    }

    void sampleStepsEndingBy(Seconds now) {
        // The last step takes in its final second.
        while (timeline_.whole.limit.size() < timeline_.stepCount() &&
               timeline_.endOfStep(timeline_.whole.limit.size()) < now) {
            timeline_.whole.limit.push_back(last_.poolSize);
            for (Track& track : timeline_.submitters) {
                const pool::Account& account = accountant_.account(track.name);
                track.priority.push_back(account.priority());
                track.factor.push_back(account.factor.value);
                track.limit.push_back(account.ceiling.value_or(std::nan("")));
            }
            for (std::size_t group = 0; group < last_.groups.size(); ++group) {
                timeline_.groups[group].limit.push_back(last_.groups[group].subtreeQuota);
            }
        }
    }

    Timeline& timeline_;
    Scenario& scenario_;
    std::stop_token stop_;
    pool::Knobs knobs_;
    pool::Reach read_;
    LivePool live_;
    pool::Accountant& accountant_;
    Seconds delay_;
    Seconds interval_;
    bool fullStaysFull_;
    Seconds nextCycle_ = 0;
    bool lastServedAll_ = false;
    negotiator::CycleResult last_;
};

/// Every job waits from its arrival.
void standStill(Timeline& timeline) {
    timeline.runs.clear();
    timeline.cycles.clear();
    timeline.whole = {};
    nameTracks(timeline, pool::unconfiguredQueue(timeline.pool), nullptr);
    for (JobFate& job : timeline.jobs) {
        job.state = job.tookPart ? pool::JobState::Idle : pool::JobState::Outside;
    }
}

void fillGaps(Track& track, std::size_t steps) {
    for (std::vector<double>* series : {&track.priority, &track.factor, &track.limit}) {
        series->resize(steps, std::nan(""));
    }
}

} // namespace

Timeline simulate(pool::Pool pool, Scenario scenario, const std::stop_token& stop) {
    Timeline timeline{
        .pool = pool, .scenario = std::move(scenario), .unmodelled = negotiator::unmodelledOverTime(pool)};
    timeline.scenario.length = std::max<Seconds>(timeline.scenario.length, 1);
    timeline.scenario.jobs.resize(pool.jobs->size());
    timeline.step = (timeline.scenario.length + Timeline::maxSteps - 1) / Timeline::maxSteps;
    pool.slots = withRunningClocks(pool.slots);
    try {
        Passage(timeline, pool, stop).run();
    } catch (const pool::DaemonExits& exit) {
        timeline.negotiatorError = exit.diagnostic();
        standStill(timeline);
    }
    fillGaps(timeline.whole, timeline.stepCount());
    for (auto* tracks : {&timeline.submitters, &timeline.groups}) {
        for (Track& track : *tracks) {
            fillGaps(track, timeline.stepCount());
        }
    }
    summarise(timeline);
    return timeline;
}

} // namespace matchbook::simulation
