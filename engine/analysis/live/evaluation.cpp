#include "analysis/live/evaluation.h"

#include "analysis/common/wording.h"
#include "analysis/live/source_text.h"
#include "classad/printer.h"
#include "classad/signature.h"
#include "classad/trace.h"
#include "text/tr.h"

namespace matchbook::analysis {
namespace {

using classad::Expression;
using classad::Kind;
using classad::Operator;
using classad::Side;
using classad::TraceNode;

bool isAttributeReference(const Expression& expression) {
    if (!expression.is(Kind::Select)) {
        return expression.is(Kind::Reference) || expression.is(Kind::RootReference);
    }
    const Expression& scope = expression[0];
    return scope.is(Kind::Reference) && (scope.name() == "MY" || scope.name() == "TARGET");
}

/// It may skip operands, which would have been evaluated in the same ads.
bool choosesOperands(const Expression& expression) {
    return expression.is(Kind::Conditional) || expression.is(Kind::Binary) ||
           (expression.is(Kind::Call) && expression.name() == "ifThenElse");
}

/// The operators whose chains read as one list of operands.
bool continuesChain(const Expression& parent, const Expression& left) {
    const auto family = [](Operator op) { return op == Operator::Subtract ? Operator::Add : op; };
    return parent.is(Kind::Binary) && left.is(Kind::Binary) && family(parent.op()) == family(left.op()) &&
           (family(parent.op()) == Operator::Add || parent.op() == Operator::And || parent.op() == Operator::Or);
}

const TraceNode& unwrapped(const TraceNode& node) {
    return node.expression.is(Kind::Parentheses) && !node.children.empty() ? unwrapped(node.children[0]) : node;
}

class RowBuilder {
public:
    RowBuilder(const Subject& subject, const Pairing& pairing) : subject_(subject), pairing_(pairing) {}

    EvaluationRow build() { return rowFor(traceOf(subject_.parsed.expression, false), {}); }

private:
    /// A branch not taken is traced by itself, so its nodes need to be told where they stand.
    struct Place {
        bool swapped = false;
        bool inDefinition = false;
        bool notTaken = false;
        /// It is quoted, or evaluated in other ads, so a sweep of it alone would mean something else.
        bool isElsewhere = false;
    };

    TraceNode traceOf(const Expression& expression, bool swapped) const {
        return swapped ? classad::trace(expression, *pairing_.target(), &pairing_.my(), pairing_.environment())
                       : classad::trace(expression, pairing_.my(), pairing_.target(), pairing_.environment());
    }

    EvaluationRow rowFor(const TraceNode& written, Place place) {
        ++rowCount_;
        const TraceNode& node = unwrapped(written);
        const bool isTyped = !place.inDefinition && !node.inDefinition;
        EvaluationRow row{.text = isTyped ? textAsTyped(subject_.source, node.expression.span())
                                          : toQString(classad::print(node.expression)),
                          .value = node.value,
                          .notTaken = place.notTaken,
                          .isCause = node.isOrigin && !place.notTaken};
        if (node.value && node.side != Side::Nested && !place.isElsewhere) {
            row.spread = pairing_.sweep(node.expression, isSwapped(node.side, place));
        }
        if (isAttributeReference(node.expression)) {
            row.origin = describeHolder(node, place);
            row.isAttribute = true;
            if (node.foundIn && !node.children.empty()) {
                addOperand(row, node.children.back(), place, false);
            }
        } else {
            addOperands(row, node, place);
        }
        if (isTyped) {
            row.location = userLocation(subject_.source, node.expression.span());
            nameByMacro(row, written.expression);
        }
        return row;
    }

    void addOperands(EvaluationRow& row, const TraceNode& node, Place place) {
        for (const TraceNode& child : node.children) {
            const bool isMacro = !place.inDefinition && !child.inDefinition && isMacroValue(child.expression);
            const auto argument = static_cast<std::size_t>(&child - node.children.data());
            if (node.expression.is(Kind::Call) && classad::takesUnevaluated(node.expression.name(), argument)) {
                Place elsewhere = place;
                elsewhere.isElsewhere = true;
                addOperand(row, child, elsewhere, false);
            } else if (&child == &node.children.front() && continuesChain(node.expression, child.expression) &&
                       !isMacro) {
                addOperands(row, child, place);
            } else if (isMacro || !child.expression.withoutParentheses().is(Kind::Literal)) {
                addOperand(row, child, place,
                           node.value && node.side != Side::Nested && choosesOperands(node.expression));
            }
        }
    }

    void addOperand(EvaluationRow& row, const TraceNode& operand, Place place, bool maySkip) {
        if (rowCount_ >= maxEvaluationRows) {
            return;
        }
        if (operand.value || !maySkip || place.isElsewhere) {
            row.children.push_back(rowFor(operand, place));
            return;
        }
        const Place skipped{isSwapped(operand.side, place), place.inDefinition || operand.inDefinition, true};
        row.children.push_back(rowFor(traceOf(operand.expression, skipped.swapped), skipped));
    }

    bool isMacroValue(const Expression& expression) const { return !macrosFor(subject_.source, expression).empty(); }

    void nameByMacro(EvaluationRow& row, const Expression& written) const {
        const auto macros = macrosFor(subject_.source, written);
        if (macros.empty()) {
            return;
        }
        const Location definition = subject_.source.locate(written.withoutParentheses().span());
        EvaluationRow named{.text = QStringLiteral("$(%1)").arg(toQString(macros.front()->name)),
                            .origin =
                                config::isBuiltIn(definition.file)
                                    ? Tr::tr("built in")
                                    : Tr::tr("line %1").arg(definition.file->lineColumn(definition.span.begin).line),
                            .value = row.value,
                            .notTaken = row.notTaken,
                            .spread = row.spread,
                            .location = row.location};
        // A list of operands needs no second heading.
        if (row.children.size() > 1) {
            named.isCause = row.isCause;
            named.children = std::move(row.children);
        } else if (!written.withoutParentheses().is(Kind::Literal)) {
            named.children.push_back(std::move(row));
        }
        row = std::move(named);
    }

    static bool isSwapped(Side side, Place place) { return (side == Side::Target) != place.swapped; }

    QString describeHolder(const TraceNode& node, Place place) const {
        if (node.closesCycle) {
            return Tr::tr("refers to itself");
        }
        if (!node.foundIn) {
            return node.value && node.value->isUndefined() ? Tr::tr("not found") : QString();
        }
        if (*node.foundIn == Side::Nested) {
            return Tr::tr("from a nested ad");
        }
        const auto kind = isSwapped(*node.foundIn, place) ? subject_.target : subject_.my;
        return kind == catalogue::AdKind::Slot ? Tr::tr("from the slot") : Tr::tr("from the job");
    }

    const Subject& subject_;
    const Pairing& pairing_;
    int rowCount_ = 0;
};

} // namespace

Evaluation explain(Bench& bench, const Subject& subject, const Selection& selection) {
    const Pairing pairing(bench, subject, selection);
    return {.name = subject.name,
            .remark = subject.remark,
            .across = pairing.across(),
            .population = pairing.population(),
            .root = RowBuilder(subject, pairing).build()};
}

} // namespace matchbook::analysis
