#include "negotiator/unmodelled.h"

#include "ads/sweep.h"
#include "pool/attributes.h"
#include "pool/knobs.h"
#include "text/strings.h"
#include "text/tr.h"

#include <array>

namespace matchbook::negotiator {
namespace {

struct UnmodelledKnob {
    const char* subsystem;
    const char* name;
};

constexpr auto unmodelledKnobs = std::to_array<UnmodelledKnob>({
    {"NEGOTIATOR", "ALLOW_PSLOT_PREEMPTION"},
    {"NEGOTIATOR", "GROUP_DYNAMIC_MACH_CONSTRAINT"},
    {"NEGOTIATOR", "NEGOTIATOR_CROSS_SLOT_PRIOS"},
    {"NEGOTIATOR", "NEGOTIATOR_DISCOUNT_SUSPENDED_RESOURCES"},
    {"NEGOTIATOR", "NEGOTIATOR_MAX_TIME_PER_CYCLE"},
    {"NEGOTIATOR", "NEGOTIATOR_MAX_TIME_PER_PIESPIN"},
    {"NEGOTIATOR", "NEGOTIATOR_MAX_TIME_PER_SCHEDD"},
    {"NEGOTIATOR", "NEGOTIATOR_MAX_TIME_PER_SUBMITTER"},
    {"NEGOTIATOR", "NEGOTIATOR_TRIM_SHUTDOWN_THRESHOLD"},
    {"NEGOTIATOR", "USE_GLOBAL_JOB_PRIOS"},
    {"SCHEDD", "CURB_MATCHMAKING"},
    {"SCHEDD", "FLOCK_TO"},
    {"SCHEDD", "MAX_JOBS_RUNNING"},
    {"SCHEDD", "SCHEDD_SLOT_WEIGHT"},
    {"SCHEDD", "SCHEDD_USE_SLOT_WEIGHT"},
    {"SCHEDD", "START_VANILLA_UNIVERSE"},
    {"STARTD", "STARTD_SLOT_ATTRS"},
    {"STARTD", "STARTD_JOB_ATTRS"},
});

constexpr auto knobsOnRunningJobs = std::to_array<UnmodelledKnob>({
    {"STARTD", "PREEMPT"},
    {"STARTD", "SUSPEND"},
    {"SCHEDD", "SYSTEM_PERIODIC_HOLD"},
    {"SCHEDD", "SYSTEM_PERIODIC_RELEASE"},
    {"SCHEDD", "SYSTEM_PERIODIC_REMOVE"},
    {"SCHEDD", "SYSTEM_PERIODIC_VACATE"},
});

Diagnostic leftOut(const Location& location, QString message) {
    return diagnose(location, Severity::Warning, "not-modelled", std::move(message));
}

void noteKnobs(Diagnostics& notes, const config::Config& config, std::span<const UnmodelledKnob> left) {
    for (const auto& [subsystem, name] : left) {
        const pool::Knobs knobs(config, subsystem);
        if (!knobs.config().sets(name)) {
            continue;
        }
        const std::string value = knobs.config().text(name).value_or("");
        if (!equalsIgnoringCase(value, config::Config().as({subsystem}).text(name).value_or("false")) &&
            !value.empty()) {
            notes.push_back(
                leftOut(knobs.locationOf(name),
                        Tr::tr("%1 can change where jobs go, and the prediction leaves it out.").arg(QString(name))));
        }
    }
}

int countWhere(ads::Sweeper& sweeper, std::string_view test) {
    return static_cast<int>(sweeper.evaluate(pool::parsed(test), ads::My::Row, nullptr)->whereTrue().count());
}

bool hasSubmitterOnSeveralSchedds(const ads::Table& jobs) {
    const ads::Column* ids = jobs.column("GlobalJobId");
    const ads::Column* users = jobs.column(pool::attribute::user);
    if (ids == nullptr || users == nullptr) {
        return false;
    }
    bool several = false;
    std::vector<std::string_view> scheddOfUser(users->cells().size());
    users->forEachRun([&](ads::RowIndex begin, ads::RowIndex end, ads::Code user) {
        if (begin == end) {
            return;
        }
        // Each schedd's jobs stand together, so a run of one user's that spans two has them at its ends.
        for (const ads::RowIndex row : {begin, end - 1}) {
            if (const classad::Expression* id = ids->at(row); id != nullptr && id->value().isString()) {
                const std::string_view schedd = id->value().asString().substr(0, id->value().asString().find('#'));
                several = several || (!scheddOfUser[user].empty() && scheddOfUser[user] != schedd);
                scheddOfUser[user] = schedd;
            }
        }
    });
    return several;
}

} // namespace

Diagnostics unmodelledIn(const pool::Pool& pool) {
    Diagnostics notes;
    noteKnobs(notes, pool.config, unmodelledKnobs);
    ads::Sweeper slots(pool.slots, pool.environment);
    ads::Sweeper jobs(pool.jobs, pool.environment);
    if (const int count = countWhere(slots, "MY.Offline =?= true")) {
        notes.push_back(leftOut({}, Tr::tr("%n slot is offline. The prediction takes it to be awake.<|>"
                                           "%n slots are offline. The prediction takes them to be awake.",
                                           nullptr, count)));
    }
    if (const int count = countWhere(slots, "MY.WantAdRevaluate =?= true || MY.BackfillSlot =?= true")) {
        notes.push_back(leftOut(
            {}, Tr::tr("%n slot is for backfill or can be matched again. The prediction takes it as an ordinary one.<|>"
                       "%n slots are for backfill or can be matched again. The prediction takes them as ordinary ones.",
                       nullptr, count)));
    }
    if (const int count = countWhere(jobs, "MY.JobUniverse =?= 11 && MY.JobStatus =?= 1")) {
        notes.push_back(leftOut({}, Tr::tr("%n idle job is parallel, and the prediction leaves it out.<|>"
                                           "%n idle jobs are parallel, and the prediction leaves them out.",
                                           nullptr, count)));
    }
    if (hasSubmitterOnSeveralSchedds(*pool.jobs)) {
        notes.push_back(
            leftOut({}, Tr::tr("A submitter has jobs on several schedds. The prediction takes them as one queue.")));
    }
    return notes;
}

Diagnostics unmodelledOverTime(const pool::Pool& pool) {
    Diagnostics notes = unmodelledIn(pool);
    noteKnobs(notes, pool.config, knobsOnRunningJobs);
    ads::RowSet withPolicy(pool.jobs->size());
    for (const char* name : {"PeriodicHold", "PeriodicRelease", "PeriodicRemove", "OnExitHold", "OnExitRemove"}) {
        if (const ads::Column* column = pool.jobs->column(name)) {
            column->forEachRun([&](ads::RowIndex begin, ads::RowIndex end, ads::Code code) {
                withPolicy.insertRange(begin,
                                       ads::Cells::isLiteral(column->packedCells().packed()[code]) ? begin : end);
            });
        }
    }
    if (const auto count = static_cast<int>(withPolicy.count())) {
        notes.push_back(leftOut({}, Tr::tr("%n job has a periodic or exit policy. Here it runs once, to its end.<|>"
                                           "%n jobs have a periodic or exit policy. Here they run once, to their end.",
                                           nullptr, count)));
    }
    return notes;
}

} // namespace matchbook::negotiator
