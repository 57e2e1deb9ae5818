#pragma once

#include "classad/functions/function.h"

namespace matchbook::classad {

/// As `real()` reads it. Nothing for undefined, error, lists, ads and strings that are not numbers.
std::optional<double> toReal(const Value& value);
std::optional<std::int64_t> toInteger(const Value& value);
/// As `string()` writes it, for anything but undefined and error.
std::string toText(const Value& value);

bool anyIs(Arguments arguments, Type type);
bool allAreStrings(Arguments arguments);
/// Undefined if any argument is, else error if any is.
std::optional<Value> undefinedOrError(Arguments arguments);
/// The string at `index`, or `fallback` if the call has no such argument or it is not a string.
std::string_view stringAt(Arguments arguments, std::size_t index, std::string_view fallback = {});

template <typename Strings>
Value listOfStrings(const Strings& strings) {
    std::vector<Value> items;
    items.reserve(std::size(strings));
    for (const auto& text : strings) {
        items.push_back(Value::string(text));
    }
    return Value::list(items);
}

} // namespace matchbook::classad
