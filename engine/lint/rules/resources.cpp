// What a slot holds: resources that shrink as a partitionable slot is cut up, and that a job has to request.
#include "lint/outcome.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::Presence;
using classad::Operator;
using classad::Value;

bool isFreeResource(const Node& node) {
    return (node.reads("Cpus") || node.reads("Memory") || node.reads("Disk") || node.reads("GPUs")) &&
           node.attribute()->ad == AdKind::Slot;
}

/// Whether a clause demands more of a resource than the least slot has.
std::optional<Test> resourceDemand(const Node& clause) {
    const auto test = asTest(clause);
    const bool isDemand = test && isFreeResource(*test->attribute) &&
                          (test->isLowerBound() || test->op == Operator::Equal) && test->constant->number();
    const double least = isDemand && test->attribute->reads("GPUs") ? 0 : 1;
    return isDemand && *test->constant->number() + (test->op == Operator::Greater ? 1 : 0) > least ? test
                                                                                                   : std::nullopt;
}

/// Slots are partitionable unless the samples or the configuration say otherwise.
bool hasPartitionableSlots(const Inspection& inspection) {
    Samples& slots = inspection.samples(AdKind::Slot);
    if (!slots.empty()) {
        return slots.summary("PartitionableSlot") != nullptr;
    }
    const config::Config& view = inspection.script.view("STARTD");
    const std::vector<std::string> names = view.names();
    const auto isSwitchedOn = [&](const std::string& name) {
        return toUpper(name).ends_with("_PARTITIONABLE") && view.boolean(name) == true;
    };
    const auto countsSlots = [](const std::string& name) { return startsWithIgnoringCase(name, "NUM_SLOTS"); };
    return std::ranges::any_of(names, isSwitchedOn) || std::ranges::none_of(names, countsSlots);
}

void checkStart(Inspection& inspection) {
    const Node& root = inspection.root();
    const Outcome inDynamicSlot = outcomeOf(root, [](const Node& node) -> std::optional<Value> {
        if (node.attribute() != nullptr && node.attribute()->presence == Presence::Partitionable) {
            return Value::undefined();
        }
        return node.reads("DynamicSlot") ? std::optional(Value::boolean(true))
               : node.reads("SlotType")  ? std::optional(Value::string("Dynamic"))
                                         : std::nullopt;
    });
    const auto cause = std::ranges::find_if(inspection.nodes, [](const Node& node) {
        return node.reads("DynamicSlot") || node.reads("SlotType") ||
               (node.attribute() != nullptr && node.attribute()->presence == Presence::Partitionable);
    });
    if (cause != inspection.nodes.end()) {
        if (!inDynamicSlot.canBeTrue && hasPartitionableSlots(inspection)) {
            inspection.flag("dynamic-slot-refuses", cause->span(),
                            Tr::tr("Each new dynamic slot evaluates START again, where “%1” is not what it is in the "
                                   "parent. It refuses the job, so nothing runs.")
                                .arg(inspection.excerpt(*cause)),
                            root.chain(Operator::And).size() > 1 || !root.use
                                ? std::optional(Mend::wrap(Tr::tr("Let dynamic slots through"), root.outerSpan,
                                                           "DynamicSlot =?= true || (", ")"))
                                : std::nullopt);
        }
        return;
    }
    for (const Node& node : inspection.nodes) {
        // A test that only picks a branch, or that is weighed against the job's own request, demands nothing.
        const bool picksBranch = node.parent != nullptr && !node.parent->isLogical();
        const auto demand = inspection.isFlagged(node) || picksBranch ? std::nullopt : resourceDemand(node);
        if (demand && !(demand->attribute->reads("GPUs") && root.mentions("RequestGPUs")) &&
            hasPartitionableSlots(inspection)) {
            const std::string& name = demand->attribute->attribute()->name;
            inspection.flag("partitionable-slot-resource", node,
                            Tr::tr("%1 is what this one slot holds. The dynamic slot that is cut for a small job has "
                                   "less, and evaluates START again. The machine's is Total%1.")
                                .arg(toQString(name)),
                            Mend::replace(inspection.nameSpan(*demand->attribute), "Total" + name));
        }
    }
}

void checkRequirements(Inspection& inspection) {
    const submit::Submission* submission = inspection.script.submission();
    if (submission == nullptr || submission->jobs->empty()) {
        return;
    }
    const auto requested = [&](const std::string& resource) {
        return classad::evaluateAttribute("Request" + resource, (*submission->jobs)[0], nullptr, {})
            .number()
            .value_or(0);
    };
    for (const Node* clause : inspection.root().chain(Operator::And)) {
        const auto demand = inspection.isFlagged(*clause) ? std::nullopt : resourceDemand(*clause);
        const std::string name = demand ? demand->attribute->attribute()->name : "";
        const double wanted =
            demand
                ? *demand->constant->number() +
                      (demand->op == Operator::Greater && demand->attribute->measure.of == Measure::Of::Nothing ? 1 : 0)
                : 0;
        if (demand && wanted > requested(name)) {
            const Location place = inspection.subject.source.locate(clause->span());
            const bool isAlone = clause == &inspection.root() && submission->command("request_" + name) == nullptr &&
                                 !inspection.hasMacroIn(clause->span()) &&
                                 place.file == inspection.subject.statement.file;
            inspection.report.add(
                "resource-in-requirements", place,
                Tr::tr("This finds a slot with enough %1, but the job is given only the %2 that it requests. Set "
                       "request_%3.")
                    .arg(toQString(name), toQString(plainNumber(requested(name))), toQString(toLower(name))),
                isAlone ? std::optional(rewrite(inspection.subject.statement.span,
                                                "request_" + toLower(name) + " = " + plainNumber(wanted)))
                        : std::nullopt);
            inspection.passOver(*clause);
        }
        const auto test = asTest(*clause);
        const std::string_view read = test && test->isLowerBound() ? test->attribute->use->name.text() : "";
        if ((startsWithIgnoringCase(read, "GPUs_") || startsWithIgnoringCase(read, "CUDA")) && requested("GPUs") == 0) {
            inspection.flag(
                "resource-in-requirements", *clause,
                Tr::tr("This finds a machine with such a GPU, but the job is given none. Set request_gpus."));
        }
    }
}

} // namespace

void checkResources(Inspection& inspection) {
    if (inspection.setting.name == "START") {
        checkStart(inspection);
    } else if (inspection.setting.name == "requirements") {
        checkRequirements(inspection);
    }
}

} // namespace matchbook::lint
