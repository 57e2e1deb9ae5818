#include "classad/operators.h"

#include "classad/numbers.h"
#include "text/strings.h"

#include <cmath>
#include <limits>

namespace matchbook::classad {
namespace {

bool isWhole(const Value& value) {
    return value.is(Type::Integer) || value.is(Type::Boolean);
}

// Overflow wraps, as it does in HTCondor's builds.
std::uint64_t bitsOf(const Value& value) {
    return static_cast<std::uint64_t>(value.asInteger());
}

Value fromBits(std::uint64_t bits) {
    return Value::integer(static_cast<std::int64_t>(bits));
}

Value comparison(Operator op, const Value& left, const Value& right) {
    if (isWhole(left) && isWhole(right)) {
        return compareAs(op, left.asInteger(), right.asInteger());
    }
    if (left.number() && right.number()) {
        return compareAs(op, *left.number(), *right.number());
    }
    switch (left.type() == right.type() ? left.type() : Type::Error) {
    case Type::String:
        return compareAs(op, compareIgnoringCase(left.asString(), right.asString()), 0);
    case Type::AbsTime:
        return compareAs(op, left.asAbsTime().seconds, right.asAbsTime().seconds);
    case Type::RelTime:
        return compareAs(op, left.asReal(), right.asReal());
    default:
        return Value::error();
    }
}

Value identity(const Value& left, const Value& right, bool wanted) {
    if (left.type() != right.type()) {
        return Value::boolean(!wanted);
    }
    if (left.is(Type::List) || left.is(Type::Ad)) {
        return left.isComputed() == right.isComputed() ? Value::error() : Value::boolean(!wanted);
    }
    const bool isReal = left.is(Type::Real) || left.is(Type::RelTime);
    return Value::boolean((isReal ? left.asReal() == right.asReal() : left == right) == wanted);
}

Value logic(Operator op, const Value& left, const Value& right) {
    const bool decisive = op == Operator::Or;
    for (const Value* operand : {&left, &right}) {
        if (operand->truth() == decisive) {
            return Value::boolean(decisive);
        }
        if (!operand->truth() && !operand->isUndefined()) {
            return Value::error();
        }
    }
    return left.isUndefined() || right.isUndefined() ? Value::undefined() : Value::boolean(!decisive);
}

Value bitwise(Operator op, const Value& left, const Value& right) {
    if (!left.is(Type::Integer) || !right.is(Type::Integer)) {
        return Value::error();
    }
    const std::uint64_t count = bitsOf(right) % 64;
    switch (op) {
    case Operator::BitOr:
        return fromBits(bitsOf(left) | bitsOf(right));
    case Operator::BitXor:
        return fromBits(bitsOf(left) ^ bitsOf(right));
    case Operator::BitAnd:
        return fromBits(bitsOf(left) & bitsOf(right));
    case Operator::ShiftLeft:
        return fromBits(bitsOf(left) << count);
    case Operator::ShiftRight:
        return Value::integer(left.asInteger() >> count);
    default:
        return fromBits(bitsOf(left) >> count);
    }
}

Value integerArithmetic(Operator op, const Value& left, const Value& right) {
    if (op == Operator::Add || op == Operator::Subtract) {
        return fromBits(op == Operator::Add ? bitsOf(left) + bitsOf(right) : bitsOf(left) - bitsOf(right));
    }
    if (op == Operator::Multiply) {
        return fromBits(bitsOf(left) * bitsOf(right));
    }
    using Limits = std::numeric_limits<std::int64_t>;
    if (right.asInteger() == 0) {
        return Value::error();
    }
    if (left.asInteger() == Limits::min() && right.asInteger() == -1) {
        return Value::integer(op == Operator::Divide ? Limits::max() : 0);
    }
    return Value::integer(op == Operator::Divide ? left.asInteger() / right.asInteger()
                                                 : left.asInteger() % right.asInteger());
}

Value realArithmetic(Operator op, double left, double right) {
    const double result = op == Operator::Add        ? left + right
                          : op == Operator::Subtract ? left - right
                          : op == Operator::Multiply ? left * right
                                                     : left / right;
    // Only positive infinity is an error.
    return op == Operator::Remainder || (std::isinf(result) && result > 0) ? Value::error() : Value::real(result);
}

Value shifted(AbsTime time, double seconds) {
    return Value::absTime({time.seconds + truncateTo32Bits(seconds), time.offset});
}

Value timeArithmetic(Operator op, const Value& left, const Value& right) {
    const auto are = [&](Type one, Type other) { return left.is(one) && right.is(other); };
    const double sign = op == Operator::Subtract ? -1 : 1;
    if (op == Operator::Add || op == Operator::Subtract) {
        if (are(Type::AbsTime, Type::RelTime)) {
            return shifted(left.asAbsTime(), sign * right.asReal());
        }
        if (are(Type::RelTime, Type::RelTime)) {
            return Value::relTime(left.asReal() + sign * right.asReal());
        }
    }
    if (op == Operator::Add && are(Type::RelTime, Type::AbsTime)) {
        return shifted(right.asAbsTime(), left.asReal());
    }
    if (op == Operator::Subtract && are(Type::AbsTime, Type::AbsTime)) {
        return Value::relTime(static_cast<double>(left.asAbsTime().seconds - right.asAbsTime().seconds));
    }
    if (op == Operator::Multiply && left.isNumber() && right.is(Type::RelTime)) {
        return Value::relTime(*left.number() * right.asReal());
    }
    if ((op == Operator::Multiply || op == Operator::Divide) && left.is(Type::RelTime) && right.isNumber()) {
        return Value::relTime(op == Operator::Multiply ? left.asReal() * *right.number()
                                                       : left.asReal() / *right.number());
    }
    return Value::error();
}

Value arithmetic(Operator op, const Value& left, const Value& right) {
    if (isWhole(left) && isWhole(right)) {
        return integerArithmetic(op, left, right);
    }
    if (left.number() && right.number()) {
        return realArithmetic(op, *left.number(), *right.number());
    }
    return timeArithmetic(op, left, right);
}

} // namespace

Value apply(Operator op, const Value& operand) {
    if (operand.isUndefined()) {
        return operand;
    }
    if (op == Operator::Not) {
        return operand.truth() ? Value::boolean(!*operand.truth()) : Value::error();
    }
    if (op == Operator::Complement) {
        return operand.is(Type::Integer) ? fromBits(~bitsOf(operand)) : Value::error();
    }
    const bool negate = op == Operator::Negate;
    switch (operand.type()) {
    case Type::Integer:
        return negate ? fromBits(0 - bitsOf(operand)) : operand;
    case Type::Real:
        return negate ? Value::real(-operand.asReal()) : operand;
    case Type::RelTime:
        return negate ? Value::relTime(-operand.asReal()) : operand;
    default:
        return Value::error();
    }
}

Value applyToAnyTypes(Operator op, const Value& left, const Value& right) {
    switch (op) {
    case Operator::Or:
    case Operator::And:
        return logic(op, left, right);
    case Operator::Is:
    case Operator::IsNot:
        return identity(left, right, op == Operator::Is);
    case Operator::Elvis:
        return left.isUndefined() ? right : left;
    default:
        break;
    }
    if (left.isError() || right.isError()) {
        return Value::error();
    }
    if (left.isUndefined() || right.isUndefined()) {
        return Value::undefined();
    }
    if (op >= Operator::Add) {
        return arithmetic(op, left, right);
    }
    return op >= Operator::Equal && op <= Operator::GreaterOrEqual ? comparison(op, left, right)
                                                                   : bitwise(op, left, right);
}

bool isSettledBy(Operator op, const Value& left) {
    if (op == Operator::And || op == Operator::Or) {
        return left.truth() == (op == Operator::Or);
    }
    return op == Operator::Elvis && !left.isUndefined();
}

std::size_t chosenBranch(const Value& condition) {
    const auto truth = condition.truth();
    return !truth ? 0 : *truth ? 1 : 2;
}

Value withoutBranch(const Value& condition) {
    return condition.isUndefined() ? condition : Value::error();
}

} // namespace matchbook::classad
