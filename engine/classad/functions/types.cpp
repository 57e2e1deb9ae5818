#include "classad/functions/conversions.h"
#include "text/strings.h"

namespace matchbook::classad {
namespace {

template <Type Wanted>
Value hasType(Arguments arguments) {
    return Value::boolean(arguments[0].is(Wanted));
}

Value castToInteger(Arguments arguments) {
    const auto integer = toInteger(arguments[0]);
    return undefinedOrError(arguments).value_or(integer ? Value::integer(*integer) : Value::error());
}

Value castToReal(Arguments arguments) {
    const auto real = toReal(arguments[0]);
    return undefinedOrError(arguments).value_or(real ? Value::real(*real) : Value::error());
}

Value castToString(Arguments arguments) {
    return undefinedOrError(arguments).value_or(Value::string(toText(arguments[0])));
}

Value castToBoolean(Arguments arguments) {
    const Value& value = arguments[0];
    if (value.isString()) {
        const bool isTrue = equalsIgnoringCase(value.asString(), "true");
        return isTrue || equalsIgnoringCase(value.asString(), "false") ? Value::boolean(isTrue) : Value::undefined();
    }
    if (value.is(Type::RelTime)) {
        return Value::boolean(value.asReal() != 0);
    }
    return undefinedOrError(arguments).value_or(value.truth() ? Value::boolean(*value.truth()) : Value::error());
}

} // namespace

Functions typeFunctions() {
    return {
        {"isUndefined", 1, 1, hasType<Type::Undefined>},
        {"isError", 1, 1, hasType<Type::Error>},
        {"isBoolean", 1, 1, hasType<Type::Boolean>},
        {"isInteger", 1, 1, hasType<Type::Integer>},
        {"isReal", 1, 1, hasType<Type::Real>},
        {"isRelTime", 1, 1, hasType<Type::RelTime>},
        {"isAbsTime", 1, 1, hasType<Type::AbsTime>},
        {"isString", 1, 1, hasType<Type::String>},
        {"isList", 1, 1, hasType<Type::List>},
        {"isClassAd", 1, 1, hasType<Type::Ad>},
        {"int", 1, 1, castToInteger},
        {"real", 1, 1, castToReal},
        {"string", 1, 1, castToString},
        {"bool", 1, 1, castToBoolean},
    };
}

} // namespace matchbook::classad
