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
    positionOfJob_.resize(jobs_->size());
    for (const Submitter& submitter : submitters_) {
        const auto size = static_cast<RowIndex>(submitter.jobs.size());
        Line& line = lines_.emplace_back(Line{ads::RowSet(size), std::vector(size, size)});
        for (RowIndex next = size; next > 0; --next) {
            const RowIndex job = submitter.jobs[next - 1];
            positionOfJob_[job] = next - 1;
            const bool isLikeNext = next < size && autoclusterOf(job) == autoclusterOf(submitter.jobs[next]);
            line.endOfLike[next - 1] = isLikeNext ? line.endOfLike[next] : next;
        }
    }
    setEstimates(std::vector<double>(jobs_->size(), 1));
}

std::optional<SubmitterIndex> Queue::submitterNamed(std::string_view name) const {
    const auto found = std::ranges::lower_bound(submitters_, name, {}, &Submitter::name);
    return found != submitters_.end() && found->name == name
               ? std::optional(static_cast<SubmitterIndex>(found - submitters_.begin()))
               : std::nullopt;
}

void Queue::setEstimates(std::vector<double> weights) {
    weights_ = estimates_ = std::move(weights);
    for (Line& line : lines_) {
        line.tally = {};
    }
    for (RowIndex job = 0; job < states_.size(); ++job) {
        count(job, 1);
    }
}

void Queue::count(RowIndex job, int change) {
    Line& line = lines_[submitterOf(job)];
    const JobState state = states_[job];
    line.tally.running += state == JobState::Running ? change : 0;
    line.tally.demand += state != JobState::Outside ? change * weights_[job] : 0;
    if (state == JobState::Idle) {
        line.tally.idle += change;
        line.front = std::min(line.front, positionOfJob_[job]);
        change > 0 ? line.idle.insert(positionOfJob_[job]) : line.idle.erase(positionOfJob_[job]);
    }
}

void Queue::setState(RowIndex job, JobState state, std::optional<double> weight) {
    count(job, -1);
    states_[job] = state;
    weights_[job] = weight.value_or(estimates_[job]);
    count(job, 1);
}

std::optional<RowIndex> Queue::Line::firstIdle() const {
    const auto position = tally.idle > 0 ? idle.first(front) : std::nullopt;
    front = position.value_or(static_cast<RowIndex>(endOfLike.size()));
    return position;
}

Queue::Offer Queue::offer(SubmitterIndex submitter, const ads::RowSet& allowed) const {
    const Line& line = lines_[submitter];
    Offer result;
    int offered = 0;
    for (auto position = line.firstIdle(); position; position = line.idle.first(*position + 1)) {
        const RowIndex job = submitters_[submitter].jobs[*position];
        if (!allowed.contains(job)) {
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
    const Line& line = lines_[submitter];
    for (auto position = line.firstIdle(); position; position = line.idle.first(line.endOfLike[*position])) {
        const RowIndex job = submitters_[submitter].jobs[*position];
        if (unfit.contains(autoclusterOf(job))) {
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
