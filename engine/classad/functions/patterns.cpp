#include "classad/functions/conversions.h"
#include "classad/pattern.h"

namespace matchbook::classad {
namespace {

/// What a call gives when some argument is not a string.
Value withoutStrings(Arguments arguments) {
    return anyIs(arguments, Type::Undefined) && !anyIs(arguments, Type::Error) ? Value::undefined() : Value::error();
}

Value matchesPattern(Arguments arguments) {
    if (!allAreStrings(arguments)) {
        return withoutStrings(arguments);
    }
    const Pattern& pattern = Pattern::cached(arguments[0].asString(), stringAt(arguments, 2));
    return pattern.error().empty() ? Value::boolean(pattern.matches(arguments[1].asString())) : Value::error();
}

Value substitute(Arguments arguments, bool keepRest, bool everywhere) {
    if (!allAreStrings(arguments)) {
        return withoutStrings(arguments);
    }
    const std::string_view subject = arguments[1].asString();
    const std::string_view options = stringAt(arguments, 3);
    keepRest = keepRest || options.find('f') != std::string_view::npos;
    everywhere = everywhere || options.find('g') != std::string_view::npos;
    const Pattern& pattern = Pattern::cached(arguments[0].asString(), options);
    if (!pattern.error().empty()) {
        return Value::error();
    }
    std::string result;
    std::size_t copied = 0;
    for (auto match = pattern.search(subject); match && result.size() <= Evaluator::maxStringBytes;) {
        const auto replacement = match->fill(arguments[2].asString(), Evaluator::maxStringBytes - result.size());
        if (!replacement) {
            return Value::error();
        }
        result.append(keepRest ? subject.substr(copied, match->begin - copied) : "").append(*replacement);
        copied = match->end;
        const std::size_t next = match->end + (match->begin == match->end ? 1 : 0);
        match = everywhere && next <= subject.size() ? pattern.search(subject, next) : std::nullopt;
    }
    return Value::string(result.append(keepRest ? subject.substr(copied) : ""));
}

template <bool KeepRest, bool Everywhere>
Value substituteAs(Arguments arguments) {
    return substitute(arguments, KeepRest, Everywhere);
}

Value hasMatchingMember(const Call& call) {
    const std::vector<Value> arguments = call.values();
    if (!arguments[0].isString() || !arguments[1].is(Type::List) || (call.size() == 3 && !arguments[2].isString())) {
        return withoutStrings(arguments);
    }
    Value result = Value::boolean(false);
    for (const Expression& member : arguments[1].asExpression().children()) {
        const Value subject = call.evaluate(member);
        if (subject.isUndefined()) {
            result = subject;
        } else if (!subject.isString()) {
            return Value::error();
        } else if (Pattern::cached(arguments[0].asString(), stringAt(arguments, 2)).matches(subject.asString())) {
            return Value::boolean(true);
        }
    }
    return result;
}

} // namespace

Functions patternFunctions() {
    return {
        {"regexp", 2, 3, matchesPattern},
        {"regexps", 3, 4, substituteAs<false, false>},
        {"replace", 3, 4, substituteAs<true, false>},
        {"replaceAll", 3, 4, substituteAs<true, true>},
        {"regexpMember", 2, 3, hasMatchingMember},
    };
}

} // namespace matchbook::classad
