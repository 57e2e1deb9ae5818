#pragma once

#include <cstdint>
#include <string_view>

namespace matchbook::classad {

struct RealPrefix {
    double value = 0;
    /// Zero if the text does not begin with a number.
    std::size_t length = 0;
};

/// What C's `strtod` reads, whatever the locale.
RealPrefix readReal(std::string_view text);

/// Drops the fraction. Out of range it gives the least integer, as x86 processors do for HTCondor.
std::int64_t truncate(double value);
std::int32_t truncateTo32Bits(double value);

} // namespace matchbook::classad
