#include "cli/prediction.h"
#include "cli/project_options.h"
#include "cli/table.h"
#include "negotiator/explain.h"
#include "negotiator/negotiator.h"
#include "pool/attributes.h"
#include "text/tr.h"

#include <iostream>

namespace matchbook::cli {
namespace {

using negotiator::amountText;
using negotiator::CycleResult;

void writeMatch(JsonWriter& json, const negotiator::Match& match, const CycleResult& cycle, const ads::Table& jobs) {
    using negotiator::Claim;
    const Claim claim = match.winner.keys.claim;
    json.beginObject()
        .member("job", match.job ? std::optional(pool::jobIdOf(jobs[*match.job])) : std::nullopt)
        .member("request", pool::jobIdOf(jobs[match.request]))
        .member("slot", match.winner.slotName)
        .member("submitter", cycle.submitters[match.submitter].account.name)
        .member("preempts", claim == Claim::Idle ? std::nullopt
                                                 : std::optional(claim == Claim::RankPreemption ? "rank" : "priority"))
        .member("cost", match.cost)
        .member("runner_up", match.runnerUp ? std::optional(match.runnerUp->slotName) : std::nullopt)
        .member("decided_by", match.decidedBy ? std::optional(idOf(*match.decidedBy)) : std::nullopt)
        .endObject();
}

void writeSubmitter(JsonWriter& json, const negotiator::SubmitterResult& submitter) {
    const pool::Account& account = submitter.account;
    json.key(account.name)
        .beginObject()
        .member("matched", submitter.matched)
        .member("effective_priority", account.priority())
        .member("factor", account.factor.value)
        .member("factor_source", negotiator::idOf(account.factor.source))
        .member("real_priority", account.realPriority)
        .member("usage", account.usage)
        .member("share", submitter.idealWeight)
        .member("order_is_tie", submitter.orderIsTie);
    writeReason(json.key("stopped"), submitter.stopped);
    json.endObject();
}

void writeGroup(JsonWriter& json, const negotiator::GroupResult& group) {
    json.key(group.group.name)
        .beginObject()
        .member("quota", group.quota)
        .member("requested", group.demand)
        .member("allocated", group.allocated)
        .member("matched", group.matched)
        .member("usage", group.usage)
        .member("served_as", group.servedAs);
    writeReason(json.key("stopped"), group.stopped);
    json.endObject();
}

bool hasJobs(const negotiator::SubmitterResult& submitter) {
    return submitter.idleJobs + submitter.runningJobs > 0;
}

void printCycleJson(const CycleResult& cycle, const ads::Table& jobs) {
    JsonWriter json;
    json.beginObject().member("now", cycle.now).member("pool_size", cycle.poolSize).key("matches").beginArray();
    for (const negotiator::Match& match : cycle.matches) {
        writeMatch(json, match, cycle, jobs);
    }
    json.endArray().key("submitters").beginObject();
    for (const negotiator::SubmitterResult& submitter : cycle.submitters) {
        if (hasJobs(submitter)) {
            writeSubmitter(json, submitter);
        }
    }
    json.endObject().key("groups").beginObject();
    for (const negotiator::GroupResult& group : cycle.groups) {
        writeGroup(json, group);
    }
    writeCaveats(json.endObject(), cycle.error, cycle.unmodelled);
    std::cout << json.endObject().text() << '\n';
}

void printCycleText(const CycleResult& cycle, const ads::Table& jobs) {
    printCaveats(cycle.error, cycle.unmodelled);
    std::vector<QStringList> matches{{Tr::tr("Job"), Tr::tr("Submitter"), Tr::tr("Slot"), Tr::tr("Why")}};
    for (const negotiator::Match& match : cycle.matches) {
        matches.push_back({toQString(match.job ? pool::jobIdOf(jobs[*match.job]) : "-"),
                           toQString(cycle.submitters[match.submitter].account.name), toQString(match.winner.slotName),
                           explain(match)});
    }
    printTable(matches);

    std::vector<QStringList> groups(cycle.groups.size() + 1);
    groups.front() = QStringList{Tr::tr("Group"),     Tr::tr("Quota"),   Tr::tr("Usage"), Tr::tr("Demand"),
                                 Tr::tr("Allocated"), Tr::tr("Matches"), Tr::tr("Then")};
    for (const negotiator::GroupResult& group : cycle.groups) {
        groups[static_cast<std::size_t>(group.servedAs)] = QStringList{
            toQString(group.group.name), amountText(group.quota),   amountText(group.usage), amountText(group.demand),
            amountText(group.allocated), amountText(group.matched), explain(group.stopped)};
    }
    printTable(groups);

    std::vector<QStringList> submitters{{Tr::tr("Submitter"), Tr::tr("Priority"), Tr::tr("Factor"), Tr::tr("Usage"),
                                         Tr::tr("Share"), Tr::tr("Matches"), Tr::tr("Then")}};
    for (const negotiator::SubmitterResult& submitter : cycle.submitters) {
        if (const pool::Account& account = submitter.account; hasJobs(submitter)) {
            submitters.push_back({toQString(account.name), amountText(account.priority()),
                                  amountText(account.factor.value), amountText(account.usage),
                                  amountText(submitter.idealWeight), amountText(submitter.matched),
                                  explain(submitter.stopped)});
        }
    }
    printTable(submitters);
    printLine(Tr::tr("The cycle makes %n match.<|>The cycle makes %n matches.", nullptr,
                     static_cast<int>(cycle.matches.size())));
    if (std::ranges::any_of(cycle.submitters, &negotiator::SubmitterResult::orderIsTie)) {
        printLine(
            Tr::tr("Some submitters tie in priority. They go by name here; the real pool may order them otherwise."));
    }
}

class Negotiate final : public Command {
public:
    std::vector<Option> options() override { return project_.options(); }

    Exit run() override {
        const project::ProjectPtr project = loaded_ = project_.load(now);
        const CycleResult cycle = negotiator::negotiate(project->pool());
        (format == "json" ? printCycleJson : printCycleText)(cycle, *project->jobs);
        return cycle.error ? Exit::Findings : Exit::Fine;
    }

private:
    ProjectOptions project_;
    project::ProjectPtr loaded_;
};

const bool negotiateRegistered = registerCommand<Negotiate>("negotiate", "Predict one negotiation cycle");

} // namespace
} // namespace matchbook::cli
