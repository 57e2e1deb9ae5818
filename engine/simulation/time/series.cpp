#include "simulation/time/series.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace matchbook::simulation {
namespace {

/// Sums levels that each hold for some span of time, and gives their mean over each step.
class Levels {
public:
    explicit Levels(const Timeline& timeline)
        : timeline_(&timeline), changes_(timeline.stepCount() + 1), missed_(changes_.size()) {}

    void add(Seconds from, Seconds to, double level) {
        change(from, level);
        change(to, -level);
    }

    std::vector<double> means() const {
        constexpr double roundingNoise = 1e-9;
        std::vector<double> result(timeline_->stepCount());
        double level = 0;
        for (std::size_t index = 0; index < result.size(); ++index) {
            level += changes_[index];
            const Seconds length = timeline_->endOfStep(index) - static_cast<Seconds>(index) * timeline_->step;
            const double mean = level - missed_[index] / static_cast<double>(length);
            result[index] = mean < roundingNoise ? 0 : mean;
        }
        return result;
    }

private:
    void change(Seconds at, double by) {
        if (at < timeline_->scenario.length) {
            const auto index = static_cast<std::size_t>(std::max<Seconds>(at, 0) / timeline_->step);
            changes_[index] += by;
            missed_[index] += by * static_cast<double>(std::max<Seconds>(at, 0) % timeline_->step);
        }
    }

    const Timeline* timeline_;
    std::vector<double> changes_;
    /// What each step's changes would have added between its beginning and the moments at which they came.
    std::vector<double> missed_;
};

Waits summaryOf(std::vector<Seconds> waits) {
    if (waits.empty()) {
        return {};
    }
    const auto middle = waits.begin() + std::ssize(waits) / 2;
    std::ranges::nth_element(waits, middle);
    return {std::ssize(waits), std::accumulate(waits.begin(), waits.end(), 0.0) / static_cast<double>(waits.size()),
            *middle, std::ranges::max(waits)};
}

class TrackWriter {
public:
    TrackWriter(Track& track, const Timeline& timeline)
        : track_(&track), timeline_(&timeline), usage_(timeline), waiting_(timeline), starts_(timeline.stepCount()) {
        track.wait.assign(timeline.stepCount(), 0);
    }

    void addRun(const Run& run) {
        usage_.add(run.start, run.end, run.weight);
        const Seconds seconds = std::min(run.end, timeline_->scenario.length) - std::max<Seconds>(run.start, 0);
        const double hours = run.weight * static_cast<double>(seconds) / hour;
        track_->weightHours += hours;
        track_->wastedWeightHours += run.ending == Ending::Evicted || run.ending == Ending::Removed ? hours : 0;
        track_->started += run.ranAlready ? 0 : 1;
        track_->finished += run.job && run.ending == Ending::Finished ? 1 : 0;
        track_->evicted += run.ending == Ending::Evicted ? 1 : 0;
        track_->weight += run.ending == Ending::StillRunning ? run.weight : 0;
    }

    void addIdleSpan(Seconds from, Seconds to) { waiting_.add(from, to, 1); }

    void addFirstStart(Seconds at, Seconds wait) {
        const std::size_t index = std::min(static_cast<std::size_t>(at / timeline_->step), starts_.size() - 1);
        track_->wait[index] += static_cast<double>(wait);
        ++starts_[index];
    }

    void addJob(const JobFate& fate, Seconds arrival) {
        track_->firstArrival = std::min(track_->firstArrival.value_or(never), arrival);
        track_->running += fate.state == pool::JobState::Running ? 1 : 0;
        track_->idle += fate.state == pool::JobState::Idle ? 1 : 0;
        if (fate.wait) {
            waits_.push_back(*fate.wait);
        }
    }

    void finish() {
        track_->usage = usage_.means();
        track_->waiting = waiting_.means();
        std::ranges::transform(track_->wait, starts_, track_->wait.begin(),
                               [](double sum, int count) { return count > 0 ? sum / count : std::nan(""); });
        track_->waits = summaryOf(std::move(waits_));
    }

private:
    Track* track_;
    const Timeline* timeline_;
    Levels usage_;
    Levels waiting_;
    std::vector<int> starts_;
    std::vector<Seconds> waits_;
};

class Summary {
public:
    explicit Summary(Timeline& timeline) : timeline_(timeline), whole_(timeline.whole, timeline) {
        for (Track& track : timeline.submitters) {
            submitters_.emplace_back(track, timeline);
        }
        for (Track& track : timeline.groups) {
            groups_.emplace_back(track, timeline);
        }
        idleSince_.reserve(timeline.jobs.size());
        for (const JobPlan& plan : timeline.scenario.jobs) {
            idleSince_.push_back(plan.arrives);
        }
    }

    void write() {
        for (const Run& run : timeline_.runs) {
            forTracksOf(run.submitter, [&](TrackWriter& track) { track.addRun(run); });
            if (run.job) {
                addStart(run, timeline_.jobs[*run.job], idleSince_[*run.job]);
            }
        }
        for (std::size_t job = 0; job < timeline_.jobs.size(); ++job) {
            if (timeline_.jobs[job].tookPart) {
                addRest(timeline_.jobs[job], timeline_.scenario.jobs[job], idleSince_[job]);
            }
        }
        whole_.finish();
        std::ranges::for_each(submitters_, &TrackWriter::finish);
        std::ranges::for_each(groups_, &TrackWriter::finish);
    }

private:
    template <typename Visit>
    void forTracksOf(std::optional<pool::SubmitterIndex> submitter, const Visit& visit) {
        visit(whole_);
        if (!submitter) {
            return;
        }
        visit(submitters_[*submitter]);
        for (auto group = timeline_.submitters[*submitter].group; group; group = timeline_.groups[*group].group) {
            visit(groups_[*group]);
        }
    }

    void addStart(const Run& run, JobFate& fate, Seconds& idleSince) {
        const bool isFirst = !run.ranAlready && fate.evictions == 0;
        if (isFirst) {
            fate.wait = run.start - idleSince;
        }
        if (!run.ranAlready) {
            forTracksOf(fate.submitter, [&](TrackWriter& track) {
                track.addIdleSpan(idleSince, run.start);
                if (isFirst) {
                    track.addFirstStart(run.start, *fate.wait);
                }
            });
        }
        fate.evictions += run.ending == Ending::Evicted ? 1 : 0;
        idleSince = run.ending == Ending::Evicted ? run.end : never;
    }

    void addRest(JobFate& fate, const JobPlan& plan, Seconds idleSince) {
        const Seconds end = std::min(plan.removed, timeline_.scenario.length);
        if (!fate.lastRun) {
            fate.wait = end - idleSince;
        }
        forTracksOf(fate.submitter, [&](TrackWriter& track) {
            track.addIdleSpan(std::min(idleSince, end), end);
            track.addJob(fate, plan.arrives);
        });
    }

    Timeline& timeline_;
    TrackWriter whole_;
    std::vector<TrackWriter> submitters_;
    std::vector<TrackWriter> groups_;
    std::vector<Seconds> idleSince_;
};

} // namespace

void summarise(Timeline& timeline) {
    Summary(timeline).write();
}

} // namespace matchbook::simulation
