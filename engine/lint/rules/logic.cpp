// Conditions that come out the same whatever the ads hold.
#include "lint/outcome.h"
#include "lint/rules/rules.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using classad::Operator;
using classad::Value;

/// The attribute of a clause that does nothing but compare it with a constant, or ask whether it is there.
const Node* testedAttribute(const Node& clause) {
    if (clause.is(Operator::Not)) {
        return testedAttribute(clause[0]);
    }
    if (clause.calls("isUndefined") && clause.children.size() == 1 && clause[0].use) {
        return &clause[0];
    }
    const auto test = asTest(clause);
    return test && !test->constant->is(catalogue::ValueType::Boolean) ? test->attribute : nullptr;
}

/// A value from every range into which the clauses' constants divide the attribute's values.
std::vector<Value> probesFor(const std::vector<const Node*>& clauses) {
    std::vector<Value> probes;
    for (const Node* clause : clauses) {
        clause->contains([&](const Node& node) {
            if (node.parent != nullptr && node.parent->isComparison() && node.number()) {
                probes.insert(probes.end(),
                              {*node.constant, Value::real(*node.number() - 1e-3), Value::real(*node.number() + 1e-3)});
            } else if (node.string()) {
                probes.insert(probes.end(),
                              {*node.constant, Value::string(std::string(*node.string()) + ' '), Value::string("")});
            }
            return false;
        });
    }
    return probes;
}

void checkClausesOn(Inspection& inspection, const Node& chain, const std::vector<const Node*>& clauses) {
    constexpr std::size_t mostClauses = 30;
    const bool isAnd = chain.is(Operator::And);
    std::vector<Value> probes =
        clauses.size() > 1 && clauses.size() <= mostClauses ? probesFor(clauses) : std::vector<Value>();
    if (probes.empty()) {
        return;
    }
    if (isAnd) {
        probes.emplace_back();
    }
    const AttributeUse& use = *testedAttribute(*clauses.front())->use;
    // && needs a value for which all hold, and || one for which none does.
    const bool canGoEitherWay = std::ranges::any_of(probes, [&](const Value& probe) {
        const Assumption assume = assuming(use, probe);
        return std::ranges::all_of(clauses,
                                   [&](const Node* clause) { return outcomeOf(*clause, assume).canBeTrue == isAnd; });
    });
    if (canGoEitherWay) {
        return;
    }
    const bool isPair = chain[0].chain(chain.expression->op()).size() == 1 && clauses.size() == 2 &&
                        clauses[1] == chain.children[1] && clauses[0]->isComparison() && clauses[1]->isComparison() &&
                        !inspection.hasMacroIn(chain.span());
    const bool isSafeToSwap = chain.parent == nullptr || chain.isParenthesised();
    const Span span{clauses.front()->outerSpan.begin, clauses.back()->outerSpan.end};
    inspection.flag(
        "constant-condition", span,
        (isAnd ? Tr::tr("No value of %1 passes all of these tests, so together they are never true. Was || meant?")
               : Tr::tr("Every value of %1 passes one of these tests, so together they exclude nothing. Was && meant?"))
            .arg(toQString(use.name.text())),
        isPair && isSafeToSwap ? std::optional(Mend::replace(inspection.operatorSpan(chain), isAnd ? "||" : "&&"))
                               : std::nullopt);
}

/// `$(START) || x`, where START is still the default, true.
void checkSettlingDefault(Inspection& inspection, const Node& chain, const Node& clause) {
    const bool isAnd = chain.is(Operator::And);
    const auto* macro = clause.constant && clause.constant->truth() == !isAnd
                            ? inspection.subject.source.substitutionOf(clause.span())
                            : nullptr;
    const bool standsForSlotsOwn = !inspection.script.project().importedSlots->empty() &&
                                   inspection.setting.daemon == "STARTD" && !inspection.setting.attribute.empty();
    if (macro != nullptr && inspection.subject.source.locate(clause.span()).file->path() == "<defaults>" &&
        !standsForSlotsOwn) {
        inspection.report.add(
            "constant-condition", macro->reference,
            Tr::tr("Here $(%1) is still HTCondor's default, %2, which decides the %3 whatever the rest says.")
                .arg(toQString(macro->name), inspection.excerpt(clause), toQString(symbol(chain.expression->op()))));
    }
}

void checkChain(Inspection& inspection, const Node& chain) {
    std::vector<std::vector<const Node*>> groups;
    for (const Node* clause : chain.chain(chain.expression->op())) {
        checkSettlingDefault(inspection, chain, *clause);
        const Node* attribute = inspection.isFlagged(*clause) ? nullptr : testedAttribute(*clause);
        if (attribute == nullptr) {
            continue;
        }
        const auto group = std::ranges::find_if(
            groups, [&](const auto& one) { return testedAttribute(*one.front())->use == attribute->use; });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(clause);
    }
    for (const auto& group : groups) {
        checkClausesOn(inspection, chain, group);
    }
}

} // namespace

void checkLogic(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (inspection.isFlagged(node)) {
            continue;
        }
        if (node.isLogical() && (node.parent == nullptr || !node.parent->is(node.expression->op()))) {
            checkChain(inspection, node);
        } else if (node.isComparison() && node[0].use && node[0].use == node[1].use) {
            inspection.flag("constant-condition", node,
                            Tr::tr("Both sides are the same attribute of the same ad. Write MY. before one and TARGET. "
                                   "before the other."));
        } else if (node.isChoice() && inspection.isCondition(node) && node[1].number().value_or(0) != 0 &&
                   node[2].number().value_or(0) != 0) {
            inspection.flag("constant-condition", node,
                            Tr::tr("Both branches are numbers other than 0, so as a condition this is always true."));
        } else if (node.isChoice() && *node[1].expression == *node[2].expression &&
                   !inspection.hasMacroIn(node.span())) {
            inspection.flag("constant-condition", node,
                            Tr::tr("Both branches are the same, so the test changes nothing."));
        }
    }
}

} // namespace matchbook::lint
