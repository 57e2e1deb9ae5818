#include "classad/functions/conversions.h"
#include "classad/numbers.h"
#include "classad/pattern.h"
#include "text/strings.h"

#include <algorithm>
#include <limits>

namespace matchbook::classad {
namespace {

using Items = std::vector<std::string_view>;

Items itemsOf(Arguments arguments, std::size_t list, std::size_t separators) {
    return splitList(stringAt(arguments, list), stringAt(arguments, separators, ", "));
}

/// The tests of membership also split at tabs and line ends.
Items membersOf(Arguments arguments, std::size_t list) {
    return splitList(stringAt(arguments, list), stringAt(arguments, 2, ", \t\r\n"));
}

/// Only `stringListsIntersect` leaves the blanks round items.
Items untrimmedItemsOf(Arguments arguments, std::size_t list) {
    const std::string_view separators = stringAt(arguments, 2).empty() ? ", " : stringAt(arguments, 2);
    const std::string_view text = arguments[list].asString();
    Items items;
    for (auto begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, begin);
        items.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return items;
}

template <bool IgnoreCase>
bool holds(const Items& items, std::string_view wanted) {
    return std::ranges::any_of(
        items, [&](std::string_view item) { return IgnoreCase ? equalsIgnoringCase(item, wanted) : item == wanted; });
}

bool areStringsOrUndefined(Arguments arguments) {
    return std::ranges::all_of(arguments, [](const Value& value) { return value.isString() || value.isUndefined(); });
}

Value itemCount(Arguments arguments) {
    return allAreStrings(arguments) ? Value::integer(std::ssize(itemsOf(arguments, 0, 1))) : Value::error();
}

enum class Summary : std::uint8_t { Sum, Average, Least, Greatest };

template <Summary Wanted>
Value summarise(Arguments arguments) {
    if (!allAreStrings(arguments)) {
        return Value::error();
    }
    const Items items = itemsOf(arguments, 0, 1);
    const bool adds = Wanted == Summary::Sum || Wanted == Summary::Average;
    if (items.empty()) {
        return adds ? Value::real(0) : Value::undefined();
    }
    // The greatest starts from the least positive float, so a list of negative numbers gives about 0.
    using Limits = std::numeric_limits<float>;
    double result = adds ? 0 : Wanted == Summary::Least ? Limits::max() : Limits::min();
    bool whole = true;
    for (const std::string_view item : items) {
        const auto [number, length] = readReal(item);
        if (length == 0) {
            return Value::error();
        }
        whole = whole && item.find_first_not_of("+-0123456789") == std::string_view::npos;
        result = adds                       ? result + number
                 : Wanted == Summary::Least ? std::min(result, number)
                                            : std::max(result, number);
    }
    result /= Wanted == Summary::Average ? static_cast<double>(items.size()) : 1;
    return whole ? Value::integer(truncate(result)) : Value::real(result);
}

template <bool IgnoreCase>
Value hasItem(Arguments arguments) {
    if (!areStringsOrUndefined(arguments)) {
        return Value::error();
    }
    if (arguments[0].isUndefined() && arguments[1].isUndefined()) {
        return Value::undefined();
    }
    return Value::boolean(holds<IgnoreCase>(membersOf(arguments, 1), stringAt(arguments, 0)));
}

template <bool IgnoreCase>
Value hasAllItems(Arguments arguments) {
    if (Value outcome = hasItem<IgnoreCase>(arguments); !outcome.is(Type::Boolean)) {
        return outcome;
    }
    const Items wanted = membersOf(arguments, 0);
    const Items present = membersOf(arguments, 1);
    if (wanted.empty()) {
        return Value::boolean(stringAt(arguments, 0).empty());
    }
    return Value::boolean(
        std::ranges::all_of(wanted, [&](std::string_view item) { return holds<IgnoreCase>(present, item); }));
}

Value shareAnItem(Arguments arguments) {
    if (!allAreStrings(arguments)) {
        return anyIs(arguments, Type::Undefined) && !anyIs(arguments, Type::Error) ? Value::undefined()
                                                                                   : Value::error();
    }
    const Items present = untrimmedItemsOf(arguments, 1);
    return Value::boolean(std::ranges::any_of(untrimmedItemsOf(arguments, 0),
                                              [&](std::string_view item) { return holds<false>(present, item); }));
}

Value hasMatchingItem(Arguments arguments) {
    if (!allAreStrings(arguments)) {
        return Value::error();
    }
    const Items items = itemsOf(arguments, 1, 2);

    const Pattern& pattern = Pattern::cached(arguments[0].asString(), toLower(stringAt(arguments, 3)));
    if (!pattern.error().empty() || items.empty()) {
        return pattern.error().empty() ? Value::undefined() : Value::error();
    }
    return Value::boolean(std::ranges::any_of(items, [&](std::string_view item) { return pattern.matches(item); }));
}

} // namespace

Functions stringListFunctions() {
    return {
        {"stringListSize", 1, 2, itemCount},
        {"stringListSum", 1, 2, summarise<Summary::Sum>},
        {"stringListAvg", 1, 2, summarise<Summary::Average>},
        {"stringListMin", 1, 2, summarise<Summary::Least>},
        {"stringListMax", 1, 2, summarise<Summary::Greatest>},
        {"stringListMember", 2, 3, hasItem<false>},
        {"stringListIMember", 2, 3, hasItem<true>},
        {"stringListSubsetMatch", 2, 3, hasAllItems<false>},
        {"stringListISubsetMatch", 2, 3, hasAllItems<true>},
        {"stringListsIntersect", 2, 3, shareAnItem},
        {"stringList_regexpMember", 2, 4, hasMatchingItem},
    };
}

} // namespace matchbook::classad
