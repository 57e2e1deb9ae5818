#pragma once

#include "classad/value.h"

#include <ctime>

namespace matchbook::classad {

/// Seconds east of UTC in the local zone, at that moment.
std::int32_t localOffset(std::int64_t seconds);
/// The calendar fields in the time's own offset.
std::tm calendarFields(AbsTime time);

std::optional<AbsTime> readAbsTime(std::string_view text);
std::optional<double> readRelTime(std::string_view text);
std::string absTimeText(AbsTime time);
std::string relTimeText(double seconds);

} // namespace matchbook::classad
