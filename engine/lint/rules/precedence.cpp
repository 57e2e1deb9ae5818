// Operators that group otherwise than they read.
#include "lint/rules/rules.h"
#include "text/strings.h"

namespace matchbook::lint {
namespace {

using catalogue::ValueType;
using classad::Kind;
using classad::Operator;

bool isBareOperation(const Node& node) {
    return node.is(Kind::Binary) && !node.isParenthesised();
}

/// The last operand of an operation written without parentheses that is itself a condition.
const Node* trailingCondition(const Node& operation) {
    for (const Node* node = &operation; isBareOperation(*node) && !node->isLogical(); node = node->children[1]) {
        const Node& right = (*node)[1];
        const bool isMisplaced =
            node->isArithmetic() || (node->isComparison() && !node->isEquality()) ||
            (node->isEquality() && (*node)[0].type != ValueType::Boolean && (*node)[0].type != ValueType::Any);
        if (right.is(ValueType::Boolean) && !right.constant && isMisplaced) {
            return &right;
        }
    }
    return nullptr;
}

void checkConditional(Inspection& inspection, const Node& node) {
    const Node& test = node[0];
    const Node* meant = trailingCondition(test);
    const auto* macro =
        isBareOperation(test) && test.isLogical() ? inspection.subject.source.substitutionOf(test[0].span()) : nullptr;
    if (macro != nullptr && equalsIgnoringCase(macro->name, inspection.subject.name)) {
        meant = &test[1];
    }
    if (meant != nullptr) {
        const Span span{meant->outerSpan.begin, node.span().end};
        inspection.flag("conditional-precedence", node,
                        Tr::tr("c ? a : b binds loosest, so its test is all of “%1”, not just “%2”.")
                            .arg(inspection.excerpt(test), inspection.excerpt(*meant)),
                        Mend::parenthesise(span));
    } else if (isBareOperation(node[2]) && node[2].isSum() && node[2][0].number() == 0) {
        inspection.flag("conditional-precedence", node,
                        Tr::tr("c ? a : b binds loosest, so “%1” counts only when the test fails.")
                            .arg(inspection.excerpt(node[2][1])),
                        Mend::parenthesise({node.span().begin, node[2][0].outerSpan.end}));
    }
}

void checkElvis(Inspection& inspection, const Node& node) {
    const Node* parent = node.parent;
    if (parent == nullptr || node.isParenthesised() || !parent->is(Kind::Binary)) {
        return;
    }
    const bool isRight = parent->children[1] == &node;
    const bool isWrittenConstant = node[0].constant && !node[0].constant->isUndefined() &&
                                   inspection.subject.source.substitutionOf(node[0].span()) == nullptr;
    if (isRight &&
        (isWrittenConstant || (parent->isComparison() && node[1].is(ValueType::Boolean) && node[0].isNumeric()))) {
        inspection.flag(
            "elvis-precedence", node,
            Tr::tr("?: binds tightest, so it gives a fallback to “%1” alone.").arg(inspection.excerpt(node[0])),
            Mend::parenthesise({parent->span().begin, node[0].outerSpan.end}));
    } else if (!isRight && parent->is(Operator::Multiply) && node[1].number() > 1 && node.sibling().number() >= 60 &&
               node.measure.of != Measure::Of::Nothing &&
               inspection.expectedMeasure(*parent).scale == node.measure.scale) {
        inspection.flag("elvis-precedence", node,
                        Tr::tr("?: binds tightest, so “%1” is multiplied too, not just its fallback.")
                            .arg(inspection.excerpt(node[0])),
                        Mend::parenthesise({node[1].outerSpan.begin, parent->span().end}));
    }
}

void checkComparisonOperands(Inspection& inspection, const Node& node) {
    const Node& left = node[0];
    if (left.isParenthesised() || node[1].is(ValueType::Boolean) ||
        (node[1].constant && node[1].constant->isUndefined())) {
        return;
    }
    if (left.is(Operator::Not) &&
        (!node[1].is(ValueType::Any) || left[0].isNumeric() || left[0].is(ValueType::String))) {
        inspection.flag("negation-precedence", node,
                        Tr::tr("! applies to “%1” alone, not to the comparison.").arg(inspection.excerpt(left[0])),
                        Mend::parenthesise({left[0].outerSpan.begin, node.span().end}));
    } else if (left.isComparison() && (node[1].isNumeric() || node[1].is(ValueType::String) || !node.isEquality())) {
        inspection.flag("chained-comparison", node,
                        Tr::tr("Comparisons do not chain: this compares the true or false of “%1” with “%2”. Join two "
                               "comparisons with &&.")
                            .arg(inspection.excerpt(left), inspection.excerpt(node[1])),
                        left[1].use && !node.isEquality()
                            ? std::optional(Mend::wrap(Tr::tr("Write two comparisons"), left[1].outerSpan, "",
                                                       " && " + inspection.text(left[1].outerSpan)))
                            : std::nullopt);
    }
}

void checkAndWithinOr(Inspection& inspection, const Node& node) {
    // Where every alternative has an &&, or the && comes from a macro, the grouping is plainly meant.
    const bool isLast = node.parent->children[1] == &node;
    const Node& neighbour = node.sibling().is(Operator::Or) ? node.sibling()[isLast ? 1 : 0] : node.sibling();
    if (neighbour.is(Operator::And) || inspection.subject.source.substitutionOf(node.span()) != nullptr) {
        return;
    }
    inspection.flag("and-or-precedence", node.span(),
                    Tr::tr("&& binds tighter than ||, so “%1” is one alternative, and none of it applies to “%2”. "
                           "Put parentheses round the && to say so, or round the || if it should apply to both.")
                        .arg(inspection.excerpt(node), inspection.excerpt(neighbour)),
                    Mend::parenthesise(node.span()));
}

void checkCollapsedRank(Inspection& inspection) {
    const Node& root = inspection.root();
    if (!(root.isComparison() || root.isLogical()) || !isBareOperation(root[0]) || !root[0].isArithmetic()) {
        return;
    }
    const Node* last = &root[0];
    while (isBareOperation(*last) && last->isArithmetic()) {
        last = last->children[1];
    }
    // Amounts of one kind may well be added up and then compared.
    const bool isWeighted = last->parent->is(Operator::Multiply) && last->sibling().constant;
    const bool isMixed = root[0].isSum() && root[0][0].measure.of != root[0][1].measure.of && !last->constant;
    if (root.isLogical() || (!last->is(ValueType::String) && root[1].constant && (isWeighted || isMixed))) {
        inspection.flag(
            "comparison-precedence", root,
            Tr::tr("%1 binds looser than arithmetic, so it applies to all of “%2”, and %3 is only ever 0 or 1.")
                .arg(inspection.excerpt(inspection.operatorSpan(root)), inspection.excerpt(root[0]), inspection.name()),
            root.isComparison() ? std::optional(Mend::parenthesise({last->outerSpan.begin, root.span().end}))
                                : std::nullopt);
    }
}

} // namespace

void checkPrecedence(Inspection& inspection) {
    if (inspection.setting.isRank) {
        checkCollapsedRank(inspection);
    }
    for (const Node& node : inspection.nodes) {
        if (inspection.isFlagged(node)) {
            continue;
        }
        if (node.is(Kind::Conditional)) {
            checkConditional(inspection, node);
        } else if (node.is(Operator::Elvis)) {
            checkElvis(inspection, node);
        } else if (node.isComparison()) {
            checkComparisonOperands(inspection, node);
        } else if (node.is(Operator::And) && !node.isParenthesised() && node.parent != nullptr &&
                   node.parent->is(Operator::Or)) {
            checkAndWithinOr(inspection, node);
        }
    }
}

} // namespace matchbook::lint
