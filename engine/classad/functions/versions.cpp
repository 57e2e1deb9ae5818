#include "classad/functions/conversions.h"
#include "classad/operators.h"
#include "text/strings.h"

#include <algorithm>

namespace matchbook::classad {
namespace {

/// The run of digits at `start`.
struct DigitRun {
    int length = 0;
    /// A last digit is never a leading zero.
    int leadingZeros = 0;

    DigitRun(std::string_view text, std::size_t start) {
        const std::string_view rest = text.substr(start);
        length = static_cast<int>(std::ranges::find_if_not(rest, isDigit) - rest.begin());
        while (leadingZeros + 1 < length && rest[static_cast<std::size_t>(leadingZeros)] == '0') {
            ++leadingZeros;
        }
    }
};

/// Runs of digits compare as numbers, and those with leading zeros as fractions. Any size of result can come out.
int compareVersions(std::string_view left, std::string_view right) {
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
    std::size_t start = common;
    while (start > 0 && isDigit(left[start - 1])) {
        --start;
    }
    const DigitRun one(left, start);
    const DigitRun other(right, start);
    if (one.length > 0 && other.length > 0) {
        if (one.leadingZeros != other.leadingZeros) {
            return other.leadingZeros - one.leadingZeros;
        }
        if (one.leadingZeros == 0 && one.length != other.length) {
            return one.length - other.length;
        }
    }
    const auto differing = [&](std::string_view text) {
        return common < text.size() ? static_cast<signed char>(text[common]) : 0;
    };
    return differing(left) - differing(right);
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
