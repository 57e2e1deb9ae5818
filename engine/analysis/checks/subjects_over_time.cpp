#include "analysis/checks/subjects.h"
#include "pool/attributes.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

using classad::Value;
using simulation::Timeline;
using simulation::Track;

classad::ClassAd factsOfTrack(const Track& track, std::string_view name, const Timeline& timeline) {
    const double poolSize = timeline.whole.limit.back();
    const double meanUsage = track.weightHours * simulation::hour / static_cast<double>(timeline.scenario.length);
    classad::ClassAd facts;
    facts.set("Name", Value::string(name));
    facts.set("Running", Value::integer(track.running));
    facts.set("Idle", Value::integer(track.idle));
    facts.set("Started", Value::integer(track.started));
    facts.set("Finished", Value::integer(track.finished));
    facts.set("Evicted", Value::integer(track.evicted));
    facts.set("MeanWait", Value::real(track.waits.mean));
    facts.set("MaxWait", Value::integer(track.waits.longest));
    facts.set("Usage", Value::real(track.weight));
    facts.set("MeanUsage", Value::real(meanUsage));
    facts.set("Share", Value::real(poolSize > 0 ? track.weight / poolSize : 0));
    facts.set("MeanShare", Value::real(poolSize > 0 ? meanUsage / poolSize : 0));
    return facts;
}

void listJobsOverTime(const project::Project& project, const Timeline& timeline, const VisitSubject& visit) {
    static const std::array<classad::Name, 7> names{"Running",   "Idle", "Started",  "Finished",
                                                    "Evictions", "Wait", "Submitter"};
    const auto& [running, idle, started, finished, evictions, wait, submitterName] = names;
    for (ads::RowIndex job = 0; job < timeline.jobs.size(); ++job) {
        const simulation::JobFate& fate = timeline.jobs[job];
        if (!fate.tookPart) {
            continue;
        }
        const simulation::Run* run = fate.lastRun ? &timeline.runs[*fate.lastRun] : nullptr;
        const ads::Row row = (*timeline.pool.jobs)[job];
        const std::string& submitter = timeline.submitters[fate.submitter].name;
        auto facts = classad::ClassAd::over(row);
        facts.set(running, Value::boolean(fate.state == pool::JobState::Running));
        facts.set(idle, Value::boolean(fate.state == pool::JobState::Idle));
        facts.set(started, Value::boolean(run != nullptr && !run->ranAlready));
        facts.set(finished, Value::boolean(run != nullptr && run->ending == simulation::Ending::Finished));
        facts.set(evictions, Value::integer(fate.evictions));
        facts.set(wait, Value::integer(fate.wait.value_or(0)));
        facts.set(submitterName, Value::string(submitter));
        visit({toQString(pool::jobIdOf(row)), job < project.jobs->size() ? std::optional(job) : std::nullopt,
               run != nullptr && run->slot ? std::optional(run->slot->row) : std::nullopt, submitter},
              facts);
    }
}

void listSubmittersOverTime(const Timeline& timeline, const VisitSubject& visit) {
    for (const Track& track : timeline.submitters) {
        if (!track.firstArrival) {
            continue;
        }
        classad::ClassAd facts = factsOfTrack(track, track.name, timeline);
        facts.set("Group", Value::string(track.group ? timeline.groups[*track.group].name : "<none>"));
        facts.set("Factor", Value::real(track.factor.back()));
        facts.set("Priority", Value::real(track.priority.back()));
        visit({.label = toQString(track.name), .submitter = track.name}, facts);
    }
}

} // namespace

void forEachSubject(project::Each each, const project::Project& project, const Timeline& timeline,
                    const VisitSubject& visit) {
    using project::Each;
    if (each == Each::Job) {
        listJobsOverTime(project, timeline, visit);
    } else if (each == Each::Submitter) {
        listSubmittersOverTime(timeline, visit);
    } else if (each == Each::Pool) {
        visit({Tr::tr("the pool")}, factsOfTrack(timeline.whole, "pool", timeline));
    }
    for (std::size_t group = 1; each == Each::Group && group < timeline.groups.size(); ++group) {
        const Track& track = timeline.groups[group];
        classad::ClassAd facts = factsOfTrack(track, track.name, timeline);
        facts.set("Quota", Value::real(track.limit.back()));
        visit({toQString(track.name)}, facts);
    }
}

} // namespace matchbook::analysis
