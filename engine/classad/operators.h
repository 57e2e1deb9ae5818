#pragma once

#include "classad/expression.h"

// What each operator makes of values. Evaluating one pair of ads and sweeping a pool both come here.
namespace matchbook::classad {

Value apply(Operator op, const Value& operand);
/// `op` is one of `==`, `!=`, `<`, `<=`, `>` and `>=`.
template <typename Ordered>
Value compareAs(Operator op, Ordered left, Ordered right) {
    switch (op) {
    case Operator::Equal:
        return Value::boolean(left == right);
    case Operator::NotEqual:
        return Value::boolean(left != right);
    case Operator::Less:
        return Value::boolean(left < right);
    case Operator::LessOrEqual:
        return Value::boolean(left <= right);
    case Operator::Greater:
        return Value::boolean(left > right);
    default:
        return Value::boolean(left >= right);
    }
}

/// What `apply` does not do by itself.
Value applyToAnyTypes(Operator op, const Value& left, const Value& right);

inline Value apply(Operator op, const Value& left, const Value& right) {
    // By far the commonest case in a sweep costs no call.
    if (left.is(Type::Integer) && right.is(Type::Integer) && op >= Operator::Less && op <= Operator::GreaterOrEqual) {
        return compareAs(op, left.asInteger(), right.asInteger());
    }
    return applyToAnyTypes(op, left, right);
}

/// Whether `&&`, `||` or `?:` has its result without evaluating its right side.
bool isSettledBy(Operator op, const Value& left);
/// The operand of `c ? a : b` or `ifThenElse` that gives the result: 1 or 2, or else 0, see `withoutBranch`.
std::size_t chosenBranch(const Value& condition);
Value withoutBranch(const Value& condition);

/// A written `relTime("...")` evaluates to a real.
inline Value literalValue(const Value& written) {
    return written.is(Type::RelTime) ? Value::real(written.asReal()) : written;
}
inline Value literalValue(const Expression& literal) {
    return literalValue(literal.value());
}

} // namespace matchbook::classad
