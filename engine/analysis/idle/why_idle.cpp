#include "analysis/idle/why_idle.h"

#include "negotiator/explain.h"
#include "pool/attributes.h"
#include "text/strings.h"
#include "text/tr.h"

#include <QLocale>

#include <absl/container/flat_hash_set.h>

namespace matchbook::analysis {
namespace {

using ads::My;
using ads::RowIndex;
using ads::RowSet;
using classad::Expression;
namespace attribute = pool::attribute;

std::unique_ptr<negotiator::Preview> previewOf(pool::Pool pool, ads::Sweeper& sweeper) {
    try {
        return std::make_unique<negotiator::Preview>(pool, sweeper);
    } catch (const pool::DaemonExits&) {
        pool.config = {};
        return std::make_unique<negotiator::Preview>(pool, sweeper);
    }
}

bool isChangedByCarving(classad::Name name) {
    static const auto changed =
        splitList("Cpus Memory Disk GPUs Name SlotType PartitionableSlot DynamicSlot DSlotId ParentSlotId "
                  "NumDynamicSlots Child TotalSlot Available Assigned eval");
    return std::ranges::any_of(changed,
                               [&](std::string_view prefix) { return startsWithIgnoringCase(name.text(), prefix); });
}

/// Through the definitions of any slot.
bool leadsToWhatCarvingChanges(classad::Name first, const ads::Table& slots) {
    absl::flat_hash_set<classad::Name> seen{first};
    std::vector<classad::Name> pending{first};
    const auto note = [&](const Expression& part) {
        if (!part.name().empty() && seen.insert(part.name()).second) {
            pending.push_back(part.name());
        }
    };
    while (!pending.empty()) {
        const classad::Name name = pending.back();
        pending.pop_back();
        if (isChangedByCarving(name)) {
            return true;
        }
        if (const ads::Column* column = slots.column(name)) {
            column->packedCells().forEachNonLiteral([&](const Expression& cell) { cell.forEachNode(note); });
        }
    }
    return false;
}

RowSet rowsSensitiveToCarving(const ads::Table& slots) {
    RowSet rows(slots.size());
    if (const ads::Column* start = slots.column("Start")) {
        absl::flat_hash_map<classad::Name, bool> known{{classad::Name(), false}};
        const auto isSensitive = [&](classad::Name name) {
            const auto [entry, isNew] = known.try_emplace(name, false);
            if (isNew) {
                entry->second = leadsToWhatCarvingChanges(name, slots);
            }
            return entry->second;
        };
        std::vector<bool> sensitive;
        for (const Expression& cell : start->cells()) {
            bool reads = false;
            cell.forEachNode([&](const Expression& part) { reads = reads || isSensitive(part.name()); });
            sensitive.push_back(reads);
        }
        rows = RowSet::where(slots.size(), [&](RowIndex row) { return sensitive[start->code(row)]; });
    }
    return rows;
}

/// The part of a report that is the same for a job and for a slot. Returns the rows that pass each clause.
std::vector<RowSet> surveyRequirements(IdleReport& report, ads::Sweeper& sweeper, const classad::Ad& own,
                                       const RowSet& others, RowSet& both) {
    static const Expression requirements = pool::parsed("MY.Requirements");
    Survey survey(sweeper, own);
    const RowSet accepts = survey.whereTrue(requirements, My::Partner) & others;
    const RowSet acceptedBy = survey.whereTrue(requirements, My::Row) & others;
    both = accepts & acceptedBy;
    report.others = others.count();
    report.accepts = accepts.count();
    report.acceptedBy = acceptedBy.count();
    report.both = both.count();

    std::vector<RowSet> passing;
    RowSet remaining = others;
    for (const Conjunct& conjunct : conjunctsOf(own)) {
        remaining &= passing.emplace_back(survey.whereTrue(*conjunct.node, My::Partner) & others);
        report.clauses.push_back(survey.count(*conjunct.node, My::Partner, others));
        report.funnel.push_back({toQString(report.clauses.back().text), remaining.count(), report.clauses.size() - 1});
    }
    report.conflict = others.empty() ? std::vector<std::size_t>() : smallestConflict(passing);
    if (const RowSet refusing = accepts - acceptedBy; !refusing.empty()) {
        report.refusals = survey.count(requirements, My::Row, refusing);
    }
    return passing;
}

QString conflictList(const IdleReport& report) {
    QStringList texts;
    for (const std::size_t clause : report.conflict) {
        texts << toQString(report.clauses[clause].text);
    }
    return QLocale().createSeparatedList(texts);
}

QString whyNoSlotIsAccepted(const IdleReport& report) {
    if (report.conflict.empty()) {
        return Tr::tr("The job's Requirements are missing, or true of no slot.");
    }
    if (report.conflict.size() > 1) {
        return Tr::tr("No slot meets these together: %1.").arg(conflictList(report));
    }
    for (const auto& [name, lacking] : report.clauses[report.conflict.front()].missing) {
        if (lacking == report.others) {
            return Tr::tr("No slot meets %1: neither the job nor any slot has %2.")
                .arg(conflictList(report), toQString(name.text()));
        }
    }
    return Tr::tr("No slot meets %1.").arg(conflictList(report));
}

} // namespace

IdleAnalyser::IdleAnalyser(const pool::Pool& pool, const simulation::Settled* settled, const std::stop_token& stop)
    : pool_(pool),
      settled_(settled),
      stop_(stop),
      slots_(pool.slots, pool.environment),
      preview_(previewOf(pool, slots_)),
      partitionable_(slots_.evaluateAttribute(attribute::partitionableSlot, My::Row, nullptr)->whereTrue()),
      sensitiveToCarving_(partitionable_ & rowsSensitiveToCarving(*pool.slots)) {
    slots_.setStopToken(stop);
    for (const simulation::Placement& placement :
         settled != nullptr ? std::span(settled->placements) : std::span<const simulation::Placement>()) {
        lastPlacementOfJob_[placement.job] = &placement;
    }
}

RowSet IdleAnalyser::refusedByDynamicSlot(const ads::Row& job, const RowSet& candidates) {
    RowSet refused(pool_.slots->size());
    if (const RowSet doubtful = candidates & sensitiveToCarving_; !doubtful.empty()) {
        pool::Startds startds(pool_);
        const pool::Claimant claimant{job, pool::submitterOf(job, pool::defaultDomain(pool_.config)), {}, {}};
        doubtful.forEach([&](RowIndex slot) {
            if (std::holds_alternative<pool::Refusal>(startds.claim({slot}, claimant, pool_.environment))) {
                refused.insert(slot);
            }
        });
    }
    return refused;
}

RowIndex IdleAnalyser::matchesWhenDrained(const classad::Ad& request) {
    if (!drained_) {
        drained_.emplace(pool::drained(preview_->slots(), partitionable_), preview_->environment());
        drained_->setStopToken(stop_);
    }
    return (drained_->match(request) & partitionable_).count();
}

IdleReport IdleAnalyser::ofJob(RowIndex job) {
    const ads::Row ad = (*pool_.jobs)[job];
    const classad::ClassAd request = preview_->request(ad);
    const RowSet all(pool_.slots->size(), true);
    IdleReport report;
    RowSet both;
    const std::vector<RowSet> passing = surveyRequirements(report, slots_, request, all, both);

    const RowSet accepted = slots_.evaluateAttribute(attribute::requirements, My::Partner, &request)->whereTrue();
    report.funnel.push_back(
        {Tr::tr("the slot's START"),
         ((slots_.evaluateAttribute("Start", My::Row, &request)->whereTrue() & accepted) | both).count()});
    report.funnel.push_back({Tr::tr("room on the slot"), report.both});
    const RowSet candidates = preview_->claimable(ad);
    report.funnel.push_back({Tr::tr("free, or may be preempted"), candidates.count()});
    const RowSet carvable = candidates - refusedByDynamicSlot(ad, candidates);
    if (!partitionable_.empty()) {
        report.funnel.push_back({Tr::tr("START again, on the dynamic slot"), carvable.count()});
    }
    if (settled_ != nullptr) {
        const bool runs = settled_->jobs[job].state == pool::JobState::Running;
        report.funnel.push_back(
            {Tr::tr("shares, ceilings, quotas and limits"), runs ? std::min<RowIndex>(1, carvable.count()) : 0});
    }
    if (candidates.empty()) {
        report.whenDrained = partitionable_.empty() ? 0 : matchesWhenDrained(request);
        // A job that can never match is helped by any slot; one that only waits, by a free one.
        const RowSet wanted =
            both.empty() && report.whenDrained == 0 ? all : preview_->onOffer() - preview_->held() - both;
        report.suggestions = suggestForJob(slots_, request, passing, wanted, preview_->environment());
    }
    report.headline = headlineOfJob(job, report, candidates.count(), carvable.count());
    return report;
}

QString IdleAnalyser::fateOf(RowIndex job) const {
    const ads::Row ad = (*pool_.jobs)[job];
    const double status = pool::numberOf(ad, attribute::jobStatus).value_or(1);
    if (status == 5) {
        return Tr::tr("The job is held, so it is not matched at all.") + ' ' +
               toQString(pool::textOf(ad, "HoldReason"));
    }
    if (status == 2) {
        return Tr::tr("The job is running on %1.").arg(toQString(pool::textOf(ad, attribute::remoteHost)));
    }
    if (settled_ == nullptr) {
        return {};
    }
    if (settled_->negotiatorError) {
        return settled_->negotiatorError->message;
    }
    if (settled_->jobs[job].state == pool::JobState::Outside) {
        return Tr::tr("The job is not one that the negotiator finds a slot for.");
    }
    if (const auto found = lastPlacementOfJob_.find(job);
        found != lastPlacementOfJob_.end() && settled_->jobs[job].state == pool::JobState::Running) {
        return Tr::tr("The job does not stay idle: it starts on %1 in cycle %2.")
            .arg(toQString(found->second->slotName), QString::number(found->second->cycle + 1));
    }
    return {};
}

QString IdleAnalyser::headlineOfJob(RowIndex job, const IdleReport& report, RowIndex candidates,
                                    RowIndex carvable) const {
    if (const QString fate = fateOf(job); !fate.isEmpty()) {
        return fate.trimmed();
    }
    if (report.others == 0) {
        return Tr::tr("The project has no slots.");
    }
    const negotiator::Reason reason =
        settled_ != nullptr ? settled_->reasons[settled_->jobs[job].reason] : negotiator::Reason();
    // A limit holds the job back even once slots come free.
    const QString limit = reason.stop == negotiator::Stop::ConcurrencyLimit ? ' ' + explain(reason) : QString();
    if (candidates == 0 && report.whenDrained > 0) {
        return Tr::tr("The job waits for room: it fits %n partitionable slot once running jobs end.<|>"
                      "The job waits for room: it fits %n partitionable slots once running jobs end.",
                      nullptr, static_cast<int>(report.whenDrained)) +
               limit;
    }
    if (report.accepts == 0) {
        return whyNoSlotIsAccepted(report);
    }
    if (report.both == 0) {
        return Tr::tr("The job accepts %n slot, whose own Requirements refuse it.<|>"
                      "The job accepts %n slots, and their own Requirements all refuse it.",
                      nullptr, static_cast<int>(report.accepts));
    }
    if (candidates == 0) {
        return Tr::tr("The job matches %n slot, which is taken and may not be preempted.<|>"
                      "The job matches %n slots, which are all taken and may not be preempted.",
                      nullptr, static_cast<int>(report.both)) +
               limit;
    }
    if (carvable == 0) {
        return simulation::explain(pool::Refusal::DynamicSlot);
    }
    QString could =
        Tr::tr("The job could run on %n slot.<|>The job could run on %n slots.", nullptr, static_cast<int>(carvable));
    if (settled_ == nullptr) {
        return could;
    }
    return could + ' ' +
           (reason == negotiator::Reason{negotiator::Stop::NoMatch} ? Tr::tr("Other jobs get there first.")
                                                                    : explain(reason));
}

IdleReport IdleAnalyser::ofSlot(RowIndex slot) {
    if (!jobs_) {
        jobs_.emplace(pool_.jobs, preview_->environment());
        jobs_->setStopToken(stop_);
    }
    const ads::TablePtr table = preview_->slots();
    const ads::Row ad = (*table)[slot];
    const RowSet idle = jobs_->evaluate(pool::parsed("(MY.JobStatus ?: 1) == 1"), My::Row, nullptr)->whereTrue();
    IdleReport report;
    RowSet both;
    surveyRequirements(report, *jobs_, ad, idle, both);
    report.funnel.push_back({Tr::tr("the job's Requirements"), report.both});
    if (both.empty()) {
        report.suggestions = suggestForSlot(*jobs_, ad, idle);
    }

    int started = 0;
    std::optional<pool::Refusal> refusal;
    for (const simulation::Placement& placement :
         settled_ != nullptr ? std::span(settled_->placements) : std::span<const simulation::Placement>()) {
        started += placement.slot == slot && !placement.refused ? 1 : 0;
        refusal = placement.slot == slot && placement.refused ? placement.refused : refusal;
    }
    const QString matching =
        Tr::tr("%n idle job matches the slot.<|>%n idle jobs match the slot.", nullptr, static_cast<int>(report.both));
    if (started > 0) {
        report.headline =
            Tr::tr("The slot does take work: %n job starts on it.<|>The slot does take work: %n jobs start on it.",
                   nullptr, started);
    } else if (preview_->held().contains(slot) || !preview_->onOffer().contains(slot)) {
        const QString user = toQString(pool::textOf(ad, attribute::remoteUser));
        report.headline = user.isEmpty() ? Tr::tr("The slot is not on offer to the negotiator.")
                                         : Tr::tr("The slot is running a job of %1.").arg(user);
    } else if (report.others == 0) {
        report.headline = Tr::tr("No job is idle.");
    } else if (report.accepts == 0) {
        report.headline = report.conflict.size() > 1
                              ? Tr::tr("No idle job meets these together: %1.").arg(conflictList(report))
                          : report.conflict.empty() ? Tr::tr("The slot has no Requirements, so it matches nothing.")
                                                    : Tr::tr("No idle job meets %1.").arg(conflictList(report));
    } else if (report.both == 0) {
        report.headline = Tr::tr("The slot accepts %n idle job, whose own Requirements refuse it.<|>"
                                 "The slot accepts %n idle jobs, and their own Requirements all refuse it.",
                                 nullptr, static_cast<int>(report.accepts));
    } else {
        report.headline = matching + ' ' + (refusal ? simulation::explain(*refusal) : fateOfJobs(both));
    }
    report.headline = report.headline.trimmed();
    return report;
}

QString IdleAnalyser::fateOfJobs(const RowSet& jobs) const {
    if (settled_ == nullptr) {
        return {};
    }
    for (const RowIndex job : jobs.toVector()) {
        if (settled_->jobs[job].state == pool::JobState::Idle) {
            return Tr::tr("Job %1 is one that still waits.").arg(toQString(pool::jobIdOf((*pool_.jobs)[job]))) + ' ' +
                   explain(settled_->reasons[settled_->jobs[job].reason]);
        }
    }
    return Tr::tr("All of them start on other slots.");
}

} // namespace matchbook::analysis
