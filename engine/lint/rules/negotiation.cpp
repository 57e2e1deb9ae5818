// The negotiator's expressions: the weights in its ranks, and which way priorities run.
#include "lint/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace matchbook::lint {
namespace {

using catalogue::Presence;
using classad::Operator;
using classad::Value;

void checkPriorityOrder(Inspection& inspection) {
    const auto isChallengers = [](const Node& node) {
        return node.reads("SubmitterUserPrio") || node.reads("SubmittorPrio");
    };
    const auto isHolders = [](const Node& node) { return node.reads("RemoteUserPrio"); };
    for (const Node& node : inspection.nodes) {
        if (!node.isComparison() || node.isEquality() || inspection.isFlagged(node) ||
            (node.parent != nullptr && !node.parent->isLogical())) {
            continue;
        }
        const bool leftIsGreater = node.is(Operator::Greater) || node.is(Operator::GreaterOrEqual);
        const Node& greater = node[leftIsGreater ? 0 : 1];
        const Node& lesser = greater.sibling();
        const Node* challenger = greater.find(isChallengers);
        const Node* holder = lesser.find(isHolders);
        if (challenger != nullptr && holder != nullptr && !greater.contains(isHolders) &&
            !lesser.contains(isChallengers)) {
            inspection.flag(
                "inverted-priority", node,
                Tr::tr("A lower priority value is better, so this lets only worse users take slots from better ones."),
                inspection.exchange(Tr::tr("Swap the two priorities"), challenger->span(), holder->span()));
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

/// A condition, perhaps times a weight, or a choice between two numbers.
bool isBonus(const Node& term) {
    if (term.is(Operator::Multiply)) {
        return (term[0].constant && isBonus(term[1])) || (term[1].constant && isBonus(term[0]));
    }
    return !term.constant &&
           (term.is(catalogue::ValueType::Boolean) || (term.isChoice() && term[1].constant && term[2].constant));
}

void checkBonuses(Inspection& inspection) {
    constexpr double weightOfCore = 100'000;
    std::vector<const Node*> terms;
    addTerms(inspection.root(), terms);
    const bool hasDefault = std::ranges::any_of(terms, [&](const Node* term) {
        return term->mentions("Cpus") && config::isBuiltIn(inspection.subject.source.locate(term->span()).file);
    });
    for (const Node* term : terms) {
        if (hasDefault && isBonus(*term) && typicalSize(*term) <= weightOfCore) {
            inspection.flag("rank-outweighed", term->span(),
                            Tr::tr("This is worth %1, but in the default part of %2 each free core is worth 100000, so "
                                   "it decides only between slots of equal size.")
                                .arg(toQString(plainNumber(typicalSize(*term))), inspection.name()));
        }
    }
}

} // namespace

void checkNegotiation(Inspection& inspection) {
    const catalogue::Setting& setting = inspection.setting;
    const Node& root = inspection.root();
    if (setting.name == "PREEMPTION_REQUIREMENTS") {
        checkPriorityOrder(inspection);
    } else if (setting.name == "PREEMPTION_RANK" && root.is(Operator::Negate) && root[0].reads("RemoteUserPrio")) {
        inspection.flag("inverted-priority", root,
                        Tr::tr("The highest value is evicted first, and a lower priority value is better, so this "
                               "evicts the best user."));
    } else if (setting.isRank && setting.daemon == "NEGOTIATOR") {
        checkRankPrecision(inspection);
        checkBonuses(inspection);
    } else if (setting.name == "GROUP_SORT_EXPR" && (root.is(Operator::Equal) || root.is(Operator::Is))) {
        inspection.flag(
            "inverted-priority", root,
            Tr::tr("The least value goes first, and true counts as 1, so the group that this picks out goes last."));
    }
}

} // namespace matchbook::lint
