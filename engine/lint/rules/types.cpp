// Operands and values of the wrong type.
#include "classad/printer.h"
#include "lint/rules/rules.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

using catalogue::ValueType;
using classad::Kind;
using classad::Operator;

bool isNeverANumber(const Node& node) {
    return !node.is(ValueType::Any) && !countsAsNumber(node.type);
}

/// The literal of the other side's type that a literal was meant to be.
std::optional<Mend> retype(const Inspection& inspection, const Node& literal, const Node& other) {
    if (!literal.is(Kind::Literal)) {
        return std::nullopt;
    }
    if (!literal.string()) {
        return other.is(ValueType::String) ? std::optional(Mend::quote(literal.span())) : std::nullopt;
    }
    if (other.attribute() != nullptr) {
        for (const catalogue::Choice& choice : other.attribute()->choices) {
            if (equalsIgnoringCase(choice.label, *literal.string())) {
                return Mend::replace(literal.span(), choice.value);
            }
        }
    }
    const classad::Parsed inner = classad::parse(*literal.string());
    const bool isQuotedValue =
        inner.ok() && inner.expression.is(Kind::Literal) && countsAsNumber(typeOf(inner.expression.value()));
    return isQuotedValue && inspection.text(literal.span()).starts_with('"')
               ? std::optional(Mend::unquote(literal.span()))
               : std::nullopt;
}

bool checkUndefinedOperand(Inspection& inspection, const Node& comparison, const Node& operand) {
    const bool isSpecial = operand.is(Kind::Literal) &&
                           (operand.constant->isUndefined() || operand.constant->isError()) &&
                           inspection.subject.source.substitutionOf(operand.span()) == nullptr;
    if (isSpecial && !comparison.isIdentity()) {
        const std::string meant = comparison.is(Operator::Equal) ? "=?=" : "=!=";
        inspection.flag("comparison-with-undefined", comparison,
                        Tr::tr("A comparison with %1 is never true or false, whatever the other side is. Only =?= and "
                               "=!= can test for it.")
                            .arg(inspection.excerpt(operand)),
                        comparison.isEquality()
                            ? std::optional(Mend::replace(inspection.operatorSpan(comparison), meant))
                            : std::nullopt);
        return true;
    }
    if (operand.string() && equalsIgnoringCase(*operand.string(), "undefined") && operand.sibling().use) {
        inspection.flag("comparison-with-undefined", comparison,
                        Tr::tr("In quotes this is an ordinary string, which a missing attribute is not."),
                        comparison.isIdentity() ? std::optional(Mend::unquote(operand.span())) : std::nullopt);
        return true;
    }
    return false;
}

void checkComparedTypes(Inspection& inspection, const Node& node) {
    if (checkUndefinedOperand(inspection, node, node[0]) || checkUndefinedOperand(inspection, node, node[1]) ||
        node[0].is(ValueType::Any) || node[1].is(ValueType::Any) || node.constant) {
        return;
    }
    const bool bothArithmetic = countsAsNumber(node[0].type) && countsAsNumber(node[1].type);
    const bool isExact = node[0].type == node[1].type;
    const Node& literal = node[node[0].constant ? 0 : 1];
    // A computed number's type is only roughly known, so =?= is held to attributes and literals.
    const bool isCertain = (literal.is(Kind::Literal) || literal.attribute() != nullptr) && literal.sibling().use;
    if (bothArithmetic && (!node.isIdentity() || isExact || !isCertain)) {
        return;
    }
    if (isExact && !node[0].is(ValueType::List)) {
        return;
    }
    const QString text = node.isIdentity()
                             ? Tr::tr("“%1” is of type %2 and “%3” of type %4, so they are never identical.")
                             : Tr::tr("“%1” is of type %2 and “%3” of type %4, so comparing them is error.");
    const auto typeName = [&](const Node& side) {
        return side.is(ValueType::Real) && bothArithmetic ? Tr::tr("real") : displayName(side.type);
    };
    const std::string loose = node.is(Operator::Is) ? "==" : "!=";
    inspection.flag(
        "type-mismatch", node,
        text.arg(inspection.excerpt(node[0]), typeName(node[0]), inspection.excerpt(node[1]), typeName(node[1])),
        bothArithmetic ? Mend::replace(inspection.operatorSpan(node), loose)
                       : retype(inspection, literal, literal.sibling()));
}

/// In `x == "a" || "b"`, the comparison that the bare alternative was meant to repeat.
std::optional<Mend> repeatComparison(const Inspection& inspection, const Node& bare) {
    if (bare.parent == nullptr || !bare.parent->isLogical() || bare.parent->children[1] != &bare) {
        return std::nullopt;
    }
    for (const Node* before : bare.sibling().chain(bare.parent->expression->op())) {
        if (before->isEquality() && (*before)[0].use && (*before)[1].type == bare.type) {
            const std::string repeated = inspection.text({before->span().begin, (*before)[1].outerSpan.begin});
            return Mend::wrap(Tr::tr("Repeat the comparison"), bare.outerSpan, repeated, "");
        }
    }
    return std::nullopt;
}

bool checkQuotedExpression(Inspection& inspection, const Node& node) {
    if (!node.is(Kind::Literal) || !node.string()) {
        return false;
    }
    const classad::Parsed inner = classad::parse(*node.string());
    const bool isPlainWord = inner.ok() && inner.expression.is(Kind::Reference);
    if (node.parent != nullptr && (isPlainWord || !inner.ok())) {
        return false;
    }
    const bool isSize = inspection.setting.form == catalogue::Form::Quantity;
    inspection.flag("quoted-expression", node,
                    Tr::tr("The quotes make this a string, which %1 can do nothing with.").arg(inspection.name()),
                    (inner.ok() || isSize) && node.string()->find('"') == std::string_view::npos
                        ? std::optional(Mend::unquote(node.span()))
                        : std::nullopt);
    return true;
}

void checkCondition(Inspection& inspection, const Node& node) {
    const auto repeated = node.constant ? repeatComparison(inspection, node) : std::nullopt;
    const bool isWritten = node.is(Kind::Literal) && inspection.subject.source.substitutionOf(node.span()) == nullptr;
    if (isNeverANumber(node)) {
        if (repeated || !checkQuotedExpression(inspection, node)) {
            inspection.flag("type-mismatch", node,
                            Tr::tr("“%1” is of type %2, and as a condition it is error. Write a whole comparison.")
                                .arg(inspection.excerpt(node), displayName(node.type)),
                            repeated);
        }
    } else if (node.number() && isWritten &&
               (repeated ||
                (node.number() > 1 && inspection.setting.isExpression() && !inspection.setting.name.empty()))) {
        inspection.flag(
            "constant-condition", node,
            Tr::tr("A bare number is a condition of its own: any but 0 is always true. Write a whole comparison."),
            repeated);
    } else if (!node.constant && node.measure.of != Measure::Of::Nothing &&
               (node.isArithmetic() || node.parent == nullptr)) {
        inspection.flag(
            "type-mismatch", node,
            Tr::tr("“%1” is an amount, and as a condition it is true unless it is exactly 0. Compare it with a limit.")
                .arg(inspection.excerpt(node)));
    }
}

void checkOperands(Inspection& inspection, const Node& node) {
    const bool isBitwise = node.is(Operator::BitAnd) || node.is(Operator::BitOr);
    if (isBitwise && (node[0].is(ValueType::Boolean) || node[1].is(ValueType::Boolean))) {
        const std::string meant = node.is(Operator::BitAnd) ? "&&" : "||";
        inspection.flag("invalid-operator", inspection.operatorSpan(node),
                        Tr::tr("A single %1 works on the bits of integers, and on conditions it is error. Write %2.")
                            .arg(toQString(meant.substr(1)), toQString(meant)),
                        Mend::replace(inspection.operatorSpan(node), meant));
    } else if (node.is(Operator::BitXor) && node[1].number()) {
        inspection.flag("invalid-operator", inspection.operatorSpan(node),
                        Tr::tr("^ is the exclusive or of bits, and binds looser than a comparison. A power is written "
                               "pow(base, exponent)."));
        inspection.passOver(node);
    } else if (node.isArithmetic() && (isNeverANumber(node[0]) || isNeverANumber(node[1]))) {
        const Node& operand = node[isNeverANumber(node[0]) ? 0 : 1];
        inspection.flag("type-mismatch", node,
                        node.is(Operator::Add) && operand.is(ValueType::String)
                            ? Tr::tr("“%1” is a string, so this + is error. Strings are joined with strcat(), and a "
                                     "comparison in a sum needs parentheses.")
                                  .arg(inspection.excerpt(operand))
                            : Tr::tr("“%1” is of type %2, so this arithmetic is error.")
                                  .arg(inspection.excerpt(operand), displayName(operand.type)));
    } else if (node.isSum() && node[0].calls("currentTime") && node[1].isNumeric()) {
        inspection.flag(
            "type-mismatch", node,
            Tr::tr("currentTime() is not a number, so this arithmetic is error. The seconds since 1970 are time()."),
            Mend::replace(node[0].span(), "time()"));
    } else if (node.is(Operator::Remainder) && (node[0].is(ValueType::Real) || node[1].is(ValueType::Real)) &&
               node[0].attribute() != nullptr) {
        inspection.flag("type-mismatch", node,
                        Tr::tr("The remainder of a real number is error. Convert it with int()."));
    } else if (node.is(Operator::Negate) && node[0].is(ValueType::Boolean)) {
        inspection.flag(
            "type-mismatch", node,
            Tr::tr("A minus sign before a condition is error, although a condition can be subtracted or multiplied."),
            Mend::wrap(Tr::tr("Multiply by -1"), node[0].outerSpan, "1 * ", ""));
    } else if (node.is(Operator::Divide) && node[1].number() == 0) {
        inspection.flag("type-mismatch", node, Tr::tr("A division by zero is error."));
    }
}

void checkResult(Inspection& inspection) {
    const Node& root = inspection.root();
    const ValueType wanted = inspection.setting.type;
    const bool isMismatch = wanted == ValueType::String
                                ? countsAsNumber(root.type) && inspection.setting.name != "HIBERNATE"
                                : wanted != ValueType::Any && wanted != ValueType::Boolean && isNeverANumber(root);
    if (isMismatch && !checkQuotedExpression(inspection, root)) {
        inspection.flag("type-mismatch", root,
                        Tr::tr("%1 must be of type %2, but this is of type %3.")
                            .arg(inspection.name(), displayName(wanted), displayName(root.type)));
    } else if (inspection.setting.name == "PREEMPTION_REQUIREMENTS" && root.isNumeric() && root.number() != 0) {
        inspection.flag(
            "type-mismatch", root,
            Tr::tr("Only the boolean true passes PREEMPTION_REQUIREMENTS, so with a number nothing is preempted."));
    } else if (wanted == ValueType::Integer && root.is(ValueType::Boolean) &&
               inspection.setting.unit != catalogue::Unit::None && root.constant != classad::Value::boolean(false)) {
        inspection.flag("type-mismatch", root,
                        Tr::tr("%1 is an amount in %2, but this is a condition, which counts as 0 or 1.")
                            .arg(inspection.name(), displayName(inspection.setting.unit)));
    } else if (root.constant == classad::Value::boolean(true) && inspection.setting.name.starts_with("request_")) {
        inspection.flag("type-mismatch", root, Tr::tr("%1 takes a number, not true or false.").arg(inspection.name()),
                        Mend::replace(root.span(), "1"));
    } else if (wanted == ValueType::Any && root.string() && root.is(Kind::Literal)) {
        const auto meaning = inspection.subject.attribute.empty()
                                 ? nullptr
                                 : catalogue::findAttribute(inspection.setting.my, inspection.subject.attribute);
        if (meaning != nullptr && countsAsNumber(meaning->type)) {
            checkQuotedExpression(inspection, root);
        }
    }
}

} // namespace

void checkTypes(Inspection& inspection) {
    for (const Node& node : inspection.nodes) {
        if (inspection.isFlagged(node)) {
            continue;
        }
        if (node.isComparison()) {
            checkComparedTypes(inspection, node);
        } else if (node.isOperation()) {
            checkOperands(inspection, node);
        }
        if (inspection.isCondition(node) && !inspection.isFlagged(node)) {
            checkCondition(inspection, node);
        }
    }
    if (!inspection.isFlagged(inspection.root())) {
        checkResult(inspection);
    }
}

} // namespace matchbook::lint
