#include "text/strings.h"

#include "classad/functions/conversions.h"
#include "text/separators.h"

#include <algorithm>
#include <array>

namespace matchbook::classad {
namespace {

Value concatenate(Arguments arguments) {
    std::string result;
    for (const Value& argument : arguments) {
        if (argument.isUndefined() || argument.isError()) {
            return argument;
        }
        // Past the limit the evaluator aborts, unless a later argument is undefined or error.
        if (result.size() <= Evaluator::maxStringBytes) {
            result += toText(argument);
        }
    }
    return Value::string(result);
}

Value joinItems(const Call& call) {
    std::vector<Value> items = call.values();
    std::string separator;
    const bool lacksSeparator = items.size() > 1 && items[0].isUndefined();
    if (items.size() > 1 || (items.size() == 1 && !items[0].is(Type::List))) {
        if (items[0].isError() || (items[0].isUndefined() && items.size() == 1)) {
            return items[0];
        }
        separator = items[0].isUndefined() ? "" : toText(items[0]);
        items.erase(items.begin());
    }
    if (items.size() == 1 && items[0].is(Type::List)) {
        const Value list = items[0];
        items = Call{call.evaluator, call.scope, list.asExpression().children()}.values();
    }
    if (anyIs(items, Type::Error)) {
        return Value::error();
    }
    if ((!items.empty() || lacksSeparator) && std::ranges::all_of(items, &Value::isUndefined)) {
        return Value::undefined();
    }
    std::string result;
    for (const Value& item : items) {
        if (!item.isUndefined() && result.size() <= Evaluator::maxStringBytes) {
            result.append(result.empty() ? "" : separator).append(toText(item));
        }
    }
    return Value::string(result);
}

template <bool Upper>
Value changeCase(Arguments arguments) {
    const std::string text = toText(arguments[0]);
    return undefinedOrError(arguments).value_or(Value::string(Upper ? toUpper(text) : toLower(text)));
}

Value substring(Arguments arguments) {
    if (anyIs(arguments, Type::Undefined)) {
        return Value::undefined();
    }
    if (!arguments[0].isString() || !arguments[1].is(Type::Integer) || !arguments.back().is(Type::Integer)) {
        return Value::error();
    }
    const std::string_view text = arguments[0].asString();
    const std::int64_t size = std::ssize(text);
    const std::int64_t offset = static_cast<std::int32_t>(arguments[1].asInteger());
    const std::int64_t length = arguments.size() == 3 ? static_cast<std::int32_t>(arguments[2].asInteger()) : size;
    const std::int64_t begin = std::clamp<std::int64_t>(offset < 0 ? size + offset : offset, 0, size);
    const std::int64_t end = std::clamp(length < 0 ? size + length : begin + length, begin, size);
    return Value::string({text.begin() + begin, text.begin() + end});
}

template <bool IgnoreCase>
Value compareTexts(Arguments arguments) {
    const std::string left = toText(arguments[0]);
    const std::string right = toText(arguments[1]);
    const int order = IgnoreCase ? compareIgnoringCase(left, right) : left.compare(right);
    return undefinedOrError(arguments).value_or(Value::integer(std::clamp(order, -1, 1)));
}

Value splitText(Arguments arguments) {
    if (!allAreStrings(arguments)) {
        return Value::error();
    }
    const std::string_view text = arguments[0].asString();
    const Separators separators(stringAt(arguments, 1, ", \t"));
    std::vector<std::string_view> items;
    items.reserve(usualListItems);
    char previous = '\0';
    bool afterItem = false;
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t end = separators.endOfItem(text, at); end > at) {
            items.push_back(text.substr(at, end - at));
            afterItem = true;
            at = end;
            continue;
        }
        // An empty item stands where a separator repeats the last one that was not white space.
        const char separator = text[at++];
        const bool repeats = !isSpace(separator) && std::exchange(previous, separator) == separator;
        if (!std::exchange(afterItem, false) && repeats) {
            items.emplace_back();
        }
    }
    return listOfStrings(items);
}

template <bool LoneNameIsHost>
Value splitAtSign(Arguments arguments) {
    if (!arguments[0].isString()) {
        return Value::error();
    }
    using Halves = std::array<std::string_view, 2>;
    const std::string_view text = arguments[0].asString();
    if (const auto at = text.find('@'); at != std::string_view::npos) {
        return listOfStrings(Halves{text.substr(0, at), text.substr(at + 1)});
    }
    return listOfStrings(LoneNameIsHost ? Halves{"", text} : Halves{text, ""});
}

} // namespace

Functions stringFunctions() {
    return {
        {"strcat", 0, Signature::any, concatenate},
        {"join", 0, Signature::any, joinItems},
        {"toUpper", 1, 1, changeCase<true>},
        {"toLower", 1, 1, changeCase<false>},
        {"substr", 2, 3, substring},
        {"strcmp", 2, 2, compareTexts<false>},
        {"stricmp", 2, 2, compareTexts<true>},
        {"split", 1, 2, splitText},
        {"splitUserName", 1, 1, splitAtSign<false>},
        {"splitSlotName", 1, 1, splitAtSign<true>},
    };
}

} // namespace matchbook::classad
