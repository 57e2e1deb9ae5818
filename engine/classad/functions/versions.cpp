#include "classad/functions/conversions.h"
#include "classad/operators.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::classad {
namespace {

/// The order of `strverscmp`: runs of digits compare as numbers, and those with leading zeros as fractions.
int compareVersions(std::string_view left, std::string_view right) {
    const auto byteAt = [](std::string_view text, std::size_t index) {
        return index < text.size() ? text[index] : '\0';
    };
    const auto digitsFrom = [](std::string_view text, std::size_t index) {
        return std::ranges::find_if_not(text.substr(index), isDigit) - text.substr(index).begin();
    };
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
    std::size_t run = common;
    while (run > 0 && isDigit(left[run - 1])) {
        --run;
    }
    const int leftByte = static_cast<unsigned char>(byteAt(left, common));
    const int rightByte = static_cast<unsigned char>(byteAt(right, common));
    const auto leftDigits = digitsFrom(left, common);
    const auto rightDigits = digitsFrom(right, common);
    const auto isWholeNumber = [&](std::string_view text) { return isDigit(byteAt(text, run)) && text[run] != '0'; };
    if (isWholeNumber(left) && isWholeNumber(right) && leftDigits != rightDigits) {
        return leftDigits < rightDigits ? -1 : 1;
    }
    const bool onlyZerosSoFar = run < common && left.find_first_not_of('0', run) >= common;
    if (onlyZerosSoFar && (leftDigits == 0) != (rightDigits == 0)) {
        return leftDigits > 0 ? -1 : 1;
    }
    return leftByte - rightByte;
}

Value versionOrder(Arguments arguments) {
    return undefinedOrError(arguments).value_or(
        Value::integer(compareVersions(toText(arguments[0]), toText(arguments[1]))));
}

template <Operator Comparison>
Value versionIs(Arguments arguments) {
    return apply(Comparison, versionOrder(arguments), Value::integer(0));
}

Value versionInRange(Arguments arguments) {
    if (anyIs(arguments.subspan(1), Type::Undefined)) {
        return Value::undefined();
    }
    if (undefinedOrError(arguments)) {
        return Value::error();
    }
    const std::string version = toText(arguments[0]);
    return Value::boolean(compareVersions(toText(arguments[1]), version) <= 0 &&
                          compareVersions(version, toText(arguments[2])) <= 0);
}

} // namespace

Functions versionFunctions() {
    return {
        {"versioncmp", 2, 2, versionOrder},
        {"versionEQ", 2, 2, versionIs<Operator::Equal>},
        {"versionGE", 2, 2, versionIs<Operator::GreaterOrEqual>},
        {"versionGT", 2, 2, versionIs<Operator::Greater>},
        {"versionLE", 2, 2, versionIs<Operator::LessOrEqual>},
        {"versionLT", 2, 2, versionIs<Operator::Less>},
        {"version_in_range", 3, 3, versionInRange},
    };
}

} // namespace matchbook::classad
