#include "pool/queue.h"

#include "ads/sweep.h"
#include "pool/attributes.h"
#include "text/strings.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>

namespace matchbook::pool {
namespace {

/// JobStatus 6 is a running job that is sending its output. Scheduler, grid, parallel and local jobs get no slot here.
const classad::Expression& stateExpression() {
    static const auto expression =
        parsed("MY.JobUniverse =?= 7 || MY.JobUniverse =?= 9 || MY.JobUniverse =?= 11 || MY.JobUniverse =?= 12"
               " ? 0 : (MY.JobStatus ?: 1)");
    return expression;
}

JobState stateOfStatus(const classad::Value& status) {
    const double number = status.number().value_or(0);
    return number == 1                                 ? JobState::Idle
           : number == 2 || number == 6 || number == 7 ? JobState::Running
                                                       : JobState::Outside;
}

void sortAsOffered(std::vector<Queue::Submitter>& submitters, ads::Sweeper& sweeper) {
    struct SortKey {
        ads::ValuesPtr values;
        bool descending;
    };
    std::vector<SortKey> keys;
    for (const char* name :
         {"PreJobPrio1", "PreJobPrio2", "JobPrio", "PostJobPrio1", "PostJobPrio2", "ClusterId", "ProcId"}) {
        if (auto values = sweeper.evaluateAttribute(name, ads::My::Row, nullptr); !values->isConstant()) {
            keys.push_back({std::move(values), !std::string_view(name).ends_with("Id")});
        }
    }
    const auto goesFirst = [&](RowIndex one, RowIndex other) {
        for (const SortKey& key : keys) {
            const double left = (*key.values)[one].number().value_or(0);
            const double right = (*key.values)[other].number().value_or(0);
            if (left < right || right < left) {
                return (left > right) == key.descending;
            }
        }
        return false;
    };
    for (Queue::Submitter& submitter : submitters) {
        if (!std::ranges::is_sorted(submitter.jobs, goesFirst)) {
            std::ranges::stable_sort(submitter.jobs, goesFirst);
        }
    }
}

} // namespace

std::string defaultDomain(const config::Config& config) {
    return config.sets("UID_DOMAIN") ? config.text("UID_DOMAIN").value_or("") : "example.org";
}

std::vector<std::pair<RowIndex, RowIndex>> slotsOfRunningJobs(const ads::Table& jobs, const ads::Table& slots) {
    const ads::Column* hosts = jobs.column(attribute::remoteHost);
    const ads::Column* names = slots.column(attribute::name);
    if (hosts == nullptr || names == nullptr) {
        return {};
    }
    absl::flat_hash_map<classad::Expression, RowIndex> slotByName;
    names->present().forEach([&](RowIndex slot) { slotByName.try_emplace(*names->at(slot), slot); });
    std::vector<std::pair<RowIndex, RowIndex>> pairs;
    hosts->present().forEach([&](RowIndex job) {
        if (const auto found = slotByName.find(*hosts->at(job)); found != slotByName.end()) {
            pairs.emplace_back(job, found->second);
        }
    });
    return pairs;
}

Queue unconfiguredQueue(const Pool& pool) {
    Pool plain = pool;
    plain.config = config::Config::read(makeSource({}, "UID_DOMAIN = " + defaultDomain(pool.config)));
    return {plain, {}};
}

Queue::Queue(const Pool& pool, std::span<const classad::Expression> negotiatorPolicy) : jobs_(pool.jobs) {
    const Knobs schedd(pool.config, "SCHEDD");
    autoclusterOfJob_ = autoclustersOf(pool, schedd, negotiatorPolicy);
    const auto cap = static_cast<int>(
        schedd.number("MAX_CONCURRENT_UPLOADS_PER_USER", 0, std::numeric_limits<int>::max()).value_or(0));
    if (cap > 0 && schedd.flag("SCHEDD_ENABLE_PER_USER_MATCH_LIMITS", true)) {
        offerCap_ = cap;
    }

    ads::Sweeper sweeper(jobs_, pool.environment);
    const ads::ValuesPtr status = sweeper.evaluate(stateExpression(), ads::My::Row, nullptr);
    const std::string domain = defaultDomain(schedd.config());
    const auto identities =
        classesBy(*jobs_, std::array{attribute::user, attribute::accountingGroup, attribute::owner});
    std::map<std::string, std::vector<RowIndex>> jobsByName;
    std::vector<std::vector<RowIndex>*> jobsOfIdentity(jobs_->size());
    for (RowIndex job = 0; job < jobs_->size(); ++job) {
        auto*& own = jobsOfIdentity[identities[job]];
        own = own != nullptr ? own : &jobsByName[pool::submitterOf((*jobs_)[job], domain)];
        own->push_back(job);
        states_.push_back(stateOfStatus((*status)[job]));
    }
    submitterOfJob_.resize(jobs_->size());
    for (auto& [name, jobs] : jobsByName) {
        for (const RowIndex job : jobs) {
            submitterOfJob_[job] = static_cast<SubmitterIndex>(submitters_.size());
        }
        submitters_.push_back({name, std::move(jobs)});
    }
    sortAsOffered(submitters_, sweeper);
    placedPrefix_.resize(submitters_.size());
}

void Queue::setState(RowIndex job, JobState state) {
    states_[job] = state;
    if (state == JobState::Idle) {
        placedPrefix_[submitterOf(job)] = 0;
    }
}

std::vector<RowIndex> Queue::jobsIn(SubmitterIndex submitter, JobState state) const {
    std::vector<RowIndex> jobs;
    std::ranges::copy_if(submitters_[submitter].jobs, std::back_inserter(jobs),
                         [&](RowIndex job) { return states_[job] == state; });
    return jobs;
}

std::span<const RowIndex> Queue::fromFirstIdle(SubmitterIndex submitter) const {
    const std::span<const RowIndex> jobs = submitters_[submitter].jobs;
    std::size_t& placed = placedPrefix_[submitter];
    while (placed < jobs.size() && states_[jobs[placed]] != JobState::Idle) {
        ++placed;
    }
    return jobs.subspan(placed);
}

Queue::Offer Queue::offer(SubmitterIndex submitter, const ads::RowSet& allowed) const {
    Offer result;
    int offered = 0;
    for (const RowIndex job : fromFirstIdle(submitter)) {
        if (states_[job] != JobState::Idle || !allowed.contains(job)) {
            continue;
        }
        if (offered++ == offerCap_) {
            result.capped = true;
            break;
        }
        if (result.requests.empty() || autoclusterOf(result.requests.back().job) != autoclusterOf(job)) {
            result.requests.push_back({job, 0});
        }
        ++result.requests.back().count;
    }
    return result;
}

bool Queue::canUse(RowIndex job, const classad::Ad& slot, const classad::Environment& environment) const {
    const ads::Row ad = (*jobs_)[job];
    if (!matches(ad, slot, environment)) {
        return false;
    }
    const auto current = numberOf(slot, attribute::currentRank);
    return !current || evaluateAttribute(attribute::rank, slot, &ad, environment).number().value_or(0) >= *current;
}

std::optional<RowIndex> Queue::firstJobFor(SubmitterIndex submitter, const classad::Ad& slot, std::string_view limits,
                                           const classad::Environment& environment) const {
    absl::flat_hash_set<Autocluster> unfit;
    for (const RowIndex job : fromFirstIdle(submitter)) {
        if (states_[job] != JobState::Idle || unfit.contains(autoclusterOf(job))) {
            continue;
        }
        if (equalsIgnoringCase(limitsOf((*jobs_)[job], &slot, environment).value_or(""), limits) &&
            canUse(job, slot, environment)) {
            return job;
        }
        unfit.insert(autoclusterOf(job));
    }
    return std::nullopt;
}

} // namespace matchbook::pool
