#include "classad/numbers.h"

#include "text/strings.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace matchbook::classad {
namespace {

template <typename Integer>
Integer truncateOrLeast(double value) {
    constexpr Integer least = std::numeric_limits<Integer>::min();
    return std::fabs(value) < -static_cast<double>(least) ? static_cast<Integer>(value) : least;
}

} // namespace

RealPrefix readReal(std::string_view text) {
    std::string_view rest = text.substr(std::min(text.find_first_not_of(whiteSpace), text.size()));
    const bool negative = rest.starts_with('-');
    rest.remove_prefix(negative || rest.starts_with('+') ? 1 : 0);
    const bool hex = startsWithIgnoringCase(rest, "0x") && rest.size() > 2 &&
                     (isDigit(rest[2]) || (toLower(rest[2]) >= 'a' && toLower(rest[2]) <= 'f'));
    rest.remove_prefix(hex ? 2 : 0);

    double value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value,
                                              hex ? std::chars_format::hex : std::chars_format::general);
    if (error == std::errc::invalid_argument || rest.starts_with('-')) {
        return {};
    }
    if (error == std::errc::result_out_of_range) {
        const bool tiny =
            rest.substr(0, static_cast<std::size_t>(end - rest.data())).find('-') != std::string_view::npos;
        value = tiny ? 0 : std::numeric_limits<double>::infinity();
    }
    return {negative ? -value : value, static_cast<std::size_t>(end - text.data())};
}

std::int64_t truncate(double value) {
    return truncateOrLeast<std::int64_t>(value);
}

std::int32_t truncateTo32Bits(double value) {
    return truncateOrLeast<std::int32_t>(value);
}

} // namespace matchbook::classad
