#include "classad/functions/conversions.h"

#include "classad/numbers.h"
#include "classad/printer.h"
#include "classad/times.h"

#include <algorithm>
#include <cmath>

namespace matchbook::classad {

std::optional<double> toReal(const Value& value) {
    switch (value.type()) {
    case Type::RelTime:
        return std::trunc(value.asReal());
    case Type::AbsTime:
        return static_cast<double>(value.asAbsTime().seconds);
    case Type::String: {
        const RealPrefix prefix = readReal(value.asString());
        return prefix.length > 0 ? std::optional(prefix.value) : std::nullopt;
    }
    default:
        return value.number();
    }
}

std::optional<std::int64_t> toInteger(const Value& value) {
    if (value.is(Type::Integer)) {
        return value.asInteger();
    }
    const auto real = toReal(value);
    return real ? std::optional(truncate(*real)) : std::nullopt;
}

std::string toText(const Value& value) {
    switch (value.type()) {
    case Type::String:
        return std::string(value.asString());
    case Type::RelTime:
        return relTimeText(*toReal(value));
    case Type::AbsTime:
        return absTimeText(value.asAbsTime());
    default:
        return print(value, Syntax::New);
    }
}

bool anyIs(Arguments arguments, Type type) {
    return std::ranges::find(arguments, type, &Value::type) != arguments.end();
}

bool allAreStrings(Arguments arguments) {
    return std::ranges::all_of(arguments, &Value::isString);
}

std::optional<Value> undefinedOrError(Arguments arguments) {
    if (anyIs(arguments, Type::Undefined)) {
        return Value::undefined();
    }
    return anyIs(arguments, Type::Error) ? std::optional(Value::error()) : std::nullopt;
}

std::string_view stringAt(Arguments arguments, std::size_t index, std::string_view fallback) {
    return index < arguments.size() && arguments[index].isString() ? arguments[index].asString() : fallback;
}

} // namespace matchbook::classad
