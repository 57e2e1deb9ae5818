#include "classad/numbers.h"

#include "classad/functions/conversions.h"
#include "classad/operators.h"

#include <cmath>

namespace matchbook::classad {
namespace {

Value rounded(const Value& value, double (*toWhole)(double)) {
    if (value.is(Type::Integer)) {
        return value;
    }
    const auto real = toReal(value);
    return real ? Value::integer(truncate(toWhole(*real))) : Value::error();
}

Value roundDown(Arguments arguments) {
    return rounded(arguments[0], [](double real) { return std::floor(real); });
}

Value roundUp(Arguments arguments) {
    return rounded(arguments[0], [](double real) { return std::ceil(real); });
}

Value roundToEven(Arguments arguments) {
    return rounded(arguments[0], [](double real) { return std::rint(real); });
}

Value power(Arguments arguments) {
    const auto base = toReal(arguments[0]);
    const auto exponent = toReal(arguments[1]);
    if (!base || !exponent) {
        return Value::error();
    }
    const double result = std::pow(*base, *exponent);
    const bool whole = arguments[0].is(Type::Integer) && arguments[1].is(Type::Integer) && *exponent >= 0;
    // Adding a half makes negative results one too high, as they are in HTCondor.
    return whole ? Value::integer(truncate(result + 0.5)) : Value::real(result);
}

Value nextMultiple(const Value& value, const Value& step) {
    constexpr double noStep = 1e-8;
    const auto size = toReal(step);
    if (!size) {
        return Value::error();
    }
    if (std::fabs(*size) <= noStep) {
        return value;
    }
    if (!value.is(Type::Integer) || !step.is(Type::Integer)) {
        return Value::real(std::ceil(*toReal(value) / *size) * *size);
    }
    const Value raised = apply(Operator::Subtract, apply(Operator::Add, value, step), Value::integer(1));
    return apply(Operator::Multiply, apply(Operator::Divide, raised, step), step);
}

Value quantize(const Call& call) {
    const Value value = call[0];
    const Value steps = call[1];
    const auto wanted = toReal(value);
    if (!wanted) {
        return Value::error();
    }
    if (!steps.is(Type::List)) {
        return nextMultiple(value, steps);
    }
    Value step = Value::integer(0);
    for (const Expression& member : steps.asExpression().children()) {
        step = call.evaluate(member);
        const auto size = toReal(step);
        if (!size || *size >= *wanted) {
            return size ? step : Value::error();
        }
    }
    return nextMultiple(value, step);
}

Value randomNumber(const Call& call) {
    const Value bound = call.size() == 0 ? Value::real(1) : call[0];
    if (!bound.isNumber()) {
        return Value::error();
    }
    if (*bound.number() <= 0) {
        return call.evaluator.abort();
    }
    const double drawn = call.evaluator.nextRandom() * *bound.number();
    return bound.is(Type::Integer) ? Value::integer(truncate(drawn)) : Value::real(drawn);
}

} // namespace

Functions numberFunctions() {
    return {
        {"floor", 1, 1, roundDown},     {"ceil", 1, 1, roundUp}, {"ceiling", 1, 1, roundUp},
        {"round", 1, 1, roundToEven},   {"pow", 2, 2, power},    {"quantize", 2, 2, quantize},
        {"random", 0, 1, randomNumber},
    };
}

} // namespace matchbook::classad
