#include "lint/outcome.h"

#include "classad/operators.h"

namespace matchbook::lint {
namespace {

using classad::Operator;
using classad::Value;

Outcome certain(const Value& value) {
    return {value, value.truth() == true, value.truth() == false};
}

bool isCertainlyUndefined(const Outcome& outcome) {
    return outcome.value && outcome.value->isUndefined();
}

Outcome outcomeOfBinary(const Node& node, const Outcome& left, const Outcome& right) {
    const Operator op = node.expression->op();
    if (left.value && right.value) {
        return certain(classad::apply(op, *left.value, *right.value));
    }
    if (node.isLogical()) {
        const bool isAnd = op == Operator::And;
        const Outcome both{.canBeTrue = isAnd ? left.canBeTrue && right.canBeTrue : left.canBeTrue || right.canBeTrue,
                           .canBeFalse =
                               isAnd ? left.canBeFalse || right.canBeFalse : left.canBeFalse && right.canBeFalse};
        const auto settles = [&](const Outcome& side) { return side.value && side.value->truth() == !isAnd; };
        return settles(left) || settles(right) ? certain(Value::boolean(!isAnd)) : both;
    }
    if (op == Operator::Elvis) {
        return isCertainlyUndefined(left) ? right : left.value ? left : Outcome{};
    }
    return !node.isIdentity() && (isCertainlyUndefined(left) || isCertainlyUndefined(right)) ? certain({}) : Outcome{};
}

Outcome outcomeOfChoice(const Outcome& test, const Outcome& first, const Outcome& second) {
    if (test.value) {
        const std::size_t branch = classad::chosenBranch(*test.value);
        return branch == 0 ? certain(classad::withoutBranch(*test.value)) : branch == 1 ? first : second;
    }
    return {.canBeTrue = first.canBeTrue || second.canBeTrue, .canBeFalse = first.canBeFalse || second.canBeFalse};
}

Outcome outcomeOfCall(const Node& node, const std::vector<Outcome>& arguments) {
    const std::string& name = node.function->name;
    if (name.starts_with("is") && arguments.size() == 1 && arguments[0].value) {
        const auto argument = classad::Expression::literal(*arguments[0].value);
        return certain(classad::evaluate(node.expression->withChildren({argument})));
    }
    // These have an answer even for undefined. The others are taken to have none, be it undefined or error.
    const bool copes = name == "stringListMember" || name == "stringListIMember" || name == "countMatches" ||
                       name == "userMap" || name == "identicalMember";
    return !copes && std::ranges::any_of(arguments, isCertainlyUndefined) ? certain({}) : Outcome{};
}

} // namespace

Outcome outcomeOf(const Node& node, const Assumption& assume) {
    if (node.constant) {
        return certain(*node.constant);
    }
    if (node.use) {
        const auto assumed = assume(node);
        return assumed ? certain(*assumed) : Outcome{};
    }
    std::vector<Outcome> operands;
    operands.reserve(node.children.size());
    for (const Node* child : node.children) {
        operands.push_back(outcomeOf(*child, assume));
    }
    if (node.is(classad::Kind::Binary)) {
        return outcomeOfBinary(node, operands[0], operands[1]);
    }
    if (node.is(classad::Kind::Unary) && operands[0].value) {
        return certain(classad::apply(node.expression->op(), *operands[0].value));
    }
    if (node.is(Operator::Not)) {
        return {.canBeTrue = operands[0].canBeFalse, .canBeFalse = operands[0].canBeTrue};
    }
    if (node.isChoice()) {
        return outcomeOfChoice(operands[0], operands[1], operands[2]);
    }
    return node.function != nullptr ? outcomeOfCall(node, operands) : Outcome{};
}

Assumption assuming(const AttributeUse& use, Value value) {
    return [use, value = std::move(value)](const Node& node) {
        return node.use == use ? std::optional(value) : std::nullopt;
    };
}

} // namespace matchbook::lint
