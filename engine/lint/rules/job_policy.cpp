// Policies that hold, release and remove jobs, and the states in which they are evaluated.
#include "lint/outcome.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::Presence;
using classad::Operator;

constexpr std::int64_t idle = 1;
constexpr std::int64_t running = 2;
constexpr std::int64_t held = 5;

/// Whether a conjunction or a choice that holds the node reads JobStatus.
bool isGuardedByStatus(const Node& node) {
    const Node* outermost = nullptr;
    for (const Node* above = node.parent; above != nullptr; above = above->parent) {
        outermost = above->is(Operator::And) || above->isChoice() ? above : outermost;
    }
    return outermost != nullptr && outermost->mentions("JobStatus");
}

void checkStatusGuard(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        const bool isAge =
            node.is(Operator::Subtract) && node.measure.of == Measure::Of::Duration && node[1].attribute() != nullptr &&
            (node[1].reads("EnteredCurrentStatus") || node[1].attribute()->presence == Presence::Started);
        if (isAge && node.parent != nullptr && node.parent->isComparison() && !inspection.isFlagged(node) &&
            !isGuardedByStatus(node)) {
            inspection.flag("missing-status-guard", node.span(),
                            Tr::tr("With no test of JobStatus, this time also grows while the job is idle or held. A "
                                   "limit on run time needs JobStatus == 2."),
                            Mend::wrap(Tr::tr("Apply it to running jobs only"), node.parent->outerSpan,
                                       "(JobStatus == 2 && ", ")"));
        }
    }
}

Outcome outcomeInStatus(const Inspection& inspection, std::int64_t status) {
    return outcomeOf(inspection.root(), [&](const Node& node) -> std::optional<classad::Value> {
        if (status != held && node.attribute() != nullptr && node.attribute()->presence == Presence::Held) {
            return classad::Value::undefined();
        }
        return node.reads("JobStatus") ? std::optional(classad::Value::integer(status)) : std::nullopt;
    });
}

void checkReachable(Inspection& inspection, std::initializer_list<std::int64_t> statuses, const QString& message) {
    if (inspection.isClean() && !inspection.root().constant && std::ranges::none_of(statuses, [&](std::int64_t status) {
            return outcomeInStatus(inspection, status).canBeTrue;
        })) {
        inspection.flag("constant-condition", inspection.root(), message.arg(inspection.name()));
    }
}

bool isAlways(const Outcome& outcome, bool truth) {
    return outcome.value && outcome.value->truth() == truth;
}

} // namespace

void checkJobPolicy(Inspection& inspection) {
    const std::string name = toLower(inspection.setting.name);
    const auto is = [&](std::string_view kind) { return name.find(kind) != std::string::npos; };
    if (inspection.setting.type != catalogue::ValueType::Boolean) {
        return;
    }
    for (const Node& node : inspection.nodes) {
        if (node.reads("ExitStatus")) {
            inspection.flag(
                "impossible-value", node,
                Tr::tr("ExitStatus stays 0 whatever the program returns. The program's status is ExitCode."));
        }
    }
    if (is("periodic_hold") || is("periodic_remove")) {
        checkStatusGuard(inspection);
        if (inspection.isClean() && isAlways(outcomeInStatus(inspection, idle), true) &&
            isAlways(outcomeInStatus(inspection, running), true)) {
            inspection.flag(
                "constant-condition", inspection.root(),
                Tr::tr("%1 is true for every idle or running job, so none ever finishes.").arg(inspection.name()));
        }
    }
    if (is("periodic_hold")) {
        checkReachable(inspection, {idle, running, 6, 7},
                       Tr::tr("%1 is evaluated only for jobs that are idle or running, and is true for none of them."));
    } else if (is("periodic_remove")) {
        checkReachable(inspection, {idle, running, 3, 4, held, 6, 7, 8, 9},
                       Tr::tr("%1 is true for no job in any status. Only a held job has a hold reason."));
    } else if (is("periodic_release")) {
        checkReachable(
            inspection, {held},
            Tr::tr("%1 is evaluated only for held jobs, whose JobStatus is 5, and is true for none of them."));
        if (inspection.isClean() && isAlways(outcomeInStatus(inspection, held), true)) {
            inspection.flag(
                "endless-loop", inspection.root(),
                Tr::tr("This releases a job however often it has failed. Limit it with NumHolds or NumJobStarts."));
        }
    } else if (is("on_exit_remove") && isAlways(outcomeInStatus(inspection, running), false) &&
               inspection.root().constant) {
        inspection.flag("endless-loop", inspection.root(),
                        Tr::tr("The job runs again whenever it ends, even after a success, until someone removes it."));
    }
}

} // namespace matchbook::lint
