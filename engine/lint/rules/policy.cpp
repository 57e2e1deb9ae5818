// Expressions that are sound in themselves, but do not work in the setting that they stand in.
#include "lint/outcome.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>
#include <cmath>

namespace matchbook::lint {
namespace {

using catalogue::AdKind;
using catalogue::Presence;
using classad::Operator;
using classad::Value;

bool readsAttribute(const Node& node, std::string_view name) {
    return node.contains([&](const Node& below) { return below.reads(name); });
}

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
        if (const auto demand = inspection.isFlagged(node) ? std::nullopt : resourceDemand(node);
            demand && hasPartitionableSlots(inspection)) {
            const std::string& name = demand->attribute->attribute()->name;
            const Span span = Span::between(demand->attribute->span().end - name.size(), demand->attribute->span().end);
            inspection.flag("partitionable-slot-resource", node,
                            Tr::tr("%1 is what this one slot holds. The dynamic slot that is cut for a small job has "
                                   "less, and evaluates START again. The machine's is Total%1.")
                                .arg(toQString(name)),
                            Mend::replace(span, "Total" + name));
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
            const bool isAlone = clause == &inspection.root() && submission->command("request_" + name) == nullptr &&
                                 !inspection.hasMacroIn(clause->span());
            inspection.report.add(
                "resource-in-requirements", inspection.subject.source.locate(clause->span()),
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

void checkPriorityOrder(Inspection& inspection) {
    const auto readsSubmitter = [](const Node& node) {
        return readsAttribute(node, "SubmitterUserPrio") || readsAttribute(node, "SubmittorPrio");
    };
    for (const Node& node : inspection.nodes) {
        if (!node.isComparison() || node.isEquality() || inspection.isFlagged(node) ||
            (node.parent != nullptr && !node.parent->isLogical())) {
            continue;
        }
        const bool leftIsGreater = node.is(Operator::Greater) || node.is(Operator::GreaterOrEqual);
        const Node& greater = node[leftIsGreater ? 0 : 1];
        const Node& lesser = greater.sibling();
        if (readsSubmitter(greater) && !readsAttribute(greater, "RemoteUserPrio") &&
            readsAttribute(lesser, "RemoteUserPrio") && !readsSubmitter(lesser)) {
            const auto useIn = [&](const Node& side) {
                return std::ranges::find_if(
                           inspection.nodes,
                           [&](const Node& one) { return one.use && side.span().contains(one.span().begin); })
                    ->span();
            };
            const Span first = useIn(greater);
            const Span second = useIn(lesser);
            inspection.flag(
                "inverted-priority", node,
                Tr::tr("A lower priority value is better, so this lets only worse users take slots from better ones."),
                Mend{Tr::tr("Swap the two priorities"),
                     {{.span = first, .replacement = inspection.text(second)},
                      {.span = second, .replacement = inspection.text(first)}}});
        }
    }
    const Node& root = inspection.root();
    const auto comparesHolders = [](const Node& node) {
        return node.attribute() != nullptr && node.attribute()->presence == Presence::Negotiation;
    };
    if (!root.contains(comparesHolders) && root.constant.value_or(Value::boolean(true)).isTrue()) {
        inspection.flag("preemption-ignores-priority", root.span(),
                        Tr::tr("Nothing but this expression compares priorities, so a user with a worse priority may "
                               "evict a better one."));
    }
}

void checkStatusGuard(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        const bool isAge =
            node.is(Operator::Subtract) && node.measure.of == Measure::Of::Duration && node[1].attribute() != nullptr &&
            (node[1].reads("EnteredCurrentStatus") || node[1].attribute()->presence == Presence::Started);
        bool isGuarded = false;
        for (const Node* above = node.parent; isAge && above != nullptr && !isGuarded; above = above->parent) {
            isGuarded = (above->is(Operator::And) || above->isChoice()) && readsAttribute(*above, "JobStatus");
        }
        if (isAge && !isGuarded && node.parent != nullptr && node.parent->isComparison() &&
            !inspection.isFlagged(node)) {
            inspection.flag("missing-status-guard", node.span(),
                            Tr::tr("With no test of JobStatus, this time also grows while the job is idle or held. A "
                                   "limit on run time needs JobStatus == 2."),
                            Mend::wrap(Tr::tr("Apply it to running jobs only"), node.parent->outerSpan,
                                       "(JobStatus == 2 && ", ")"));
        }
    }
}

/// Roughly how much a term of a rank differs between slots.
double typicalSize(const Node& node) {
    if (const auto number = node.number()) {
        return std::abs(*number);
    }
    if (node.is(Operator::Multiply) || node.is(Operator::Divide)) {
        return node.is(Operator::Multiply) ? typicalSize(node[0]) * typicalSize(node[1])
                                           : typicalSize(node[0]) / std::max(typicalSize(node[1]), 1e-9);
    }
    if (node.isSum() || node.isChoice() || node.is(Operator::Elvis) || node.is(Operator::Negate)) {
        return std::max(typicalSize(*node.children.back()), typicalSize(node[node.isChoice() ? 1 : 0]));
    }
    if (node.measure.of == Measure::Of::Size) {
        return 1e10 / node.measure.scale;
    }
    return node.measure.of == Measure::Of::Moment   ? 2e9
           : node.is(catalogue::ValueType::Boolean) ? 1
           : node.reads("KFlops")                   ? 1e6
                                                    : 10;
}

void addTerms(const Node& node, std::vector<const Node*>& terms) {
    if (node.isSum()) {
        addTerms(node[0], terms);
        addTerms(node[1], terms);
    } else {
        terms.push_back(&node);
    }
}

void checkRankPrecision(Inspection& inspection) {
    std::vector<const Node*> terms;
    addTerms(inspection.root(), terms);
    const auto isUsers = [&](const Node* term) {
        return !config::isBuiltIn(inspection.subject.source.locate(term->span()).file);
    };
    const Node* largest = nullptr;
    for (const Node* term : terms) {
        largest = isUsers(term) && (largest == nullptr || typicalSize(*term) > typicalSize(*largest)) ? term : largest;
    }
    for (const Node* term : terms) {
        if (largest != nullptr && !term->constant && typicalSize(*term) > 0 &&
            typicalSize(*term) * (1 << 24) < typicalSize(*largest)) {
            inspection.flag("rank-precision", largest->span(),
                            Tr::tr("The negotiator keeps about 7 digits of %1, so beside this term “%2” makes no "
                                   "difference. Use smaller weights.")
                                .arg(inspection.name(), inspection.excerpt(*term)));
            return;
        }
    }
}

void checkDepth(Inspection& inspection) {
    constexpr int deepestEvaluated = 400;
    if (inspection.parsed.expression.height() > deepestEvaluated) {
        inspection.flag("too-deep", inspection.root().span(),
                        Tr::tr("HTCondor gives up with error past 400 levels of operators, and a long chain counts as "
                               "levels. Use member() or stringListMember() for a long list."));
    }
}

} // namespace

void checkPolicy(Inspection& inspection) {
    const catalogue::Setting& setting = inspection.setting;
    const std::string name = toUpper(setting.name);
    checkDepth(inspection);
    if (name == "START") {
        checkStart(inspection);
    } else if (name == "REQUIREMENTS") {
        checkRequirements(inspection);
    } else if (name == "PREEMPTION_REQUIREMENTS") {
        checkPriorityOrder(inspection);
    } else if (setting.isRank && setting.daemon == "NEGOTIATOR") {
        checkRankPrecision(inspection);
    } else if (name.find("PERIODIC_HOLD") != std::string::npos || name.find("PERIODIC_REMOVE") != std::string::npos) {
        checkStatusGuard(inspection);
    }
}

} // namespace matchbook::lint
