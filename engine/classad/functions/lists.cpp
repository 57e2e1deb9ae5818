#include "classad/functions/conversions.h"
#include "classad/operators.h"

#include <array>

namespace matchbook::classad {
namespace {

/// Undefined for undefined, error for anything else that is not a list.
Value notAList(const Value& value) {
    return value.isUndefined() ? value : Value::error();
}

Value sizeOf(Arguments arguments) {
    const Value& value = arguments[0];
    if (value.is(Type::List) || value.is(Type::Ad)) {
        return Value::integer(std::ssize(value.asExpression().children()));
    }
    return value.isString() ? Value::integer(std::ssize(value.asString())) : notAList(value);
}

template <Operator Comparison>
Value isMember(const Call& call) {
    const Value wanted = call[0];
    const Value list = call[1];
    const bool strict = Comparison == Operator::Equal;
    if (list.isUndefined() || (strict && wanted.isUndefined())) {
        return Value::undefined();
    }
    if (!list.is(Type::List) || wanted.is(Type::List) || wanted.is(Type::Ad) || (strict && wanted.isError())) {
        return Value::error();
    }
    for (const Expression& member : list.asExpression().children()) {
        if (apply(Comparison, call.evaluate(member), wanted).isTrue()) {
            return Value::boolean(true);
        }
    }
    return Value::boolean(false);
}

/// Combines the members that are defined, and counts them. Anything but a number is an error.
template <typename Combine>
Value foldNumbers(const Call& call, Value ifNone, std::int64_t& count, const Combine& combine) {
    const Value list = call[0];
    if (!list.is(Type::List)) {
        return notAList(list);
    }
    Value result = std::move(ifNone);
    for (const Expression& member : list.asExpression().children()) {
        const Value value = call.evaluate(member);
        if (value.number()) {
            result = count++ == 0 ? value : combine(result, value);
        } else if (!value.isUndefined()) {
            return Value::error();
        }
    }
    return result;
}

template <bool Average>
Value sumOf(const Call& call) {
    std::int64_t count = 0;
    Value sum = foldNumbers(call, Value::integer(0), count,
                            [](const Value& total, const Value& next) { return apply(Operator::Add, total, next); });
    return Average && count > 0 ? apply(Operator::Divide, sum, Value::real(static_cast<double>(count)))
                                : std::move(sum);
}

template <Operator Better>
Value extremeOf(const Call& call) {
    std::int64_t count = 0;
    return foldNumbers(call, Value::undefined(), count, [](const Value& best, const Value& next) {
        // Comparing widens both sides, and HTCondor keeps the widened one.
        const Value& winner = apply(Better, next, best).isTrue() ? next : best;
        return best.is(Type::Real) || next.is(Type::Real) ? Value::real(*winner.number())
                                                          : Value::integer(winner.asInteger());
    });
}

std::optional<Operator> comparisonNamed(std::string_view text) {
    if (text == "is" || text == "isnt") {
        return text == "is" ? Operator::Is : Operator::IsNot;
    }
    using enum Operator;
    for (const Operator op : {Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual}) {
        if (symbol(op) == text) {
            return op;
        }
    }
    return std::nullopt;
}

template <bool NeedsAll>
Value compareEach(const Call& call) {
    const Value name = call[0];
    const auto op = name.isString() ? comparisonNamed(name.asString()) : std::nullopt;
    if (!op) {
        return notAList(name);
    }
    const Value list = call[1];
    if (!list.is(Type::List)) {
        return notAList(list);
    }
    for (const Expression& member : list.asExpression().children()) {
        const Value value = call.evaluate(member);
        const Value outcome = apply(*op, value, call[2]);
        if (!outcome.is(Type::Boolean)) {
            return outcome.isUndefined() ? Value::boolean(false) : Value::error();
        }
        if (outcome.asBoolean() != NeedsAll) {
            return Value::boolean(!NeedsAll);
        }
    }
    return Value::boolean(NeedsAll);
}

} // namespace

Functions listFunctions() {
    return {
        {"size", 1, 1, sizeOf},
        {"member", 2, 2, isMember<Operator::Equal>},
        {"identicalMember", 2, 2, isMember<Operator::Is>},
        {"sum", 1, 1, sumOf<false>},
        {"avg", 1, 1, sumOf<true>},
        {"min", 1, 1, extremeOf<Operator::Less>},
        {"max", 1, 1, extremeOf<Operator::Greater>},
        {"anyCompare", 3, 3, compareEach<false>},
        {"allCompare", 3, 3, compareEach<true>},
    };
}

} // namespace matchbook::classad
