#include "classad/times.h"

#include "classad/numbers.h"
#include "classad/pattern.h"

#include <QDateTime>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

namespace matchbook::classad {
namespace {

constexpr std::int64_t secondsPerDay = 86400;

int fieldAsInteger(std::string_view digits) {
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

// A month or a day out of range carries into the next field.
std::int64_t daysSinceEpoch(int year, int month, int day) {
    using namespace std::chrono;
    const auto first = (std::chrono::year(year) / January + months(month - 1)) / 1;
    return sys_days(first).time_since_epoch().count() + day - 1;
}

} // namespace

std::int32_t localOffset(std::int64_t seconds) {
    return QDateTime::fromSecsSinceEpoch(seconds).offsetFromUtc();
}

std::tm calendarFields(AbsTime time) {
    using namespace std::chrono;
    constexpr std::int64_t calendarRange = 30'000LL * 365 * secondsPerDay;
    const sys_seconds moment{seconds(std::clamp(time.seconds, -calendarRange, calendarRange) + time.offset)};
    const sys_days day = floor<days>(moment);
    const year_month_day date(day);
    const hh_mm_ss clock(moment - day);
    std::tm fields{};
    fields.tm_year = static_cast<int>(date.year()) - 1900;
    fields.tm_mon = static_cast<int>(static_cast<unsigned>(date.month())) - 1;
    fields.tm_mday = static_cast<int>(static_cast<unsigned>(date.day()));
    fields.tm_yday = static_cast<int>((day - sys_days(date.year() / January / 1)).count());
    fields.tm_wday = static_cast<int>(weekday(day).c_encoding());
    fields.tm_hour = static_cast<int>(clock.hours().count());
    fields.tm_min = static_cast<int>(clock.minutes().count());
    fields.tm_sec = static_cast<int>(clock.seconds().count());
    return fields;
}

std::optional<AbsTime> readAbsTime(std::string_view text) {
    static const Pattern zoneForm(R"((?:[zZ]|([+-])(\d\d):?(\d\d))\z)");
    // A field is a fixed number of characters from a digit on, whatever the others are.
    static const Pattern dateForm(R"(^\D*+(\d...)\D*+(\d.)?+\D*+(\d.)?+\D*+(\d.)?+\D*+(\d.)?+\D*+(\d.)?+\D*+\z)", "s");
    const auto zone = zoneForm.search(text);
    const auto date = dateForm.search(text.substr(0, zone ? zone->begin : text.size()));
    if (!date) {
        return std::nullopt;
    }
    const auto field = [&](std::size_t index) { return fieldAsInteger(date->group(index)); };
    const std::int64_t wallClock =
        daysSinceEpoch(field(1), date->group(2).empty() ? 1 : field(2), field(3)) * secondsPerDay + field(4) * 3600LL +
        field(5) * 60LL + field(6);
    const std::int32_t offset = zone ? (zone->group(1) == "-" ? -60 : 60) *
                                           (fieldAsInteger(zone->group(2)) * 60 + fieldAsInteger(zone->group(3)))
                                     : localOffset(wallClock);
    return AbsTime{wallClock - offset, offset};
}

std::optional<double> readRelTime(std::string_view text) {
    // The lazy group makes a lone colon separate minutes from seconds.
    static const Pattern form(R"(^\s*+(-)?\s*+(?:(\d*)\s*+[+d])?\s*+(?:(\d*)\s*+[:h])??\s*+(?:(\d*)\s*+[:m])?)"
                              R"(\s*+(\d*+\.?\d*+)\s*+s?\s*+\z)",
                              "i");
    const auto parts = form.search(text);
    if (!parts) {
        return std::nullopt;
    }
    const auto part = [&](std::size_t index) { return readReal(parts->group(index)).value; };
    const double seconds = part(2) * secondsPerDay + part(3) * 3600 + part(4) * 60 + part(5);
    return parts->group(1).empty() ? seconds : -seconds;
}

std::string absTimeText(AbsTime time) {
    const std::tm fields = calendarFields(time);
    const std::int64_t offset = std::abs(std::int64_t{time.offset});
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}{}{:02}:{:02}", fields.tm_year + 1900, fields.tm_mon + 1,
                       fields.tm_mday, fields.tm_hour, fields.tm_min, fields.tm_sec, time.offset > 0 ? '+' : '-',
                       offset / 3600, offset % 3600 / 60);
}

std::string relTimeText(double seconds) {
    const double size = std::fabs(seconds);
    const std::int32_t whole = truncateTo32Bits(size);
    const double fraction = size - std::floor(size);
    std::string text = seconds < 0 ? "-" : "";
    if (whole / secondsPerDay != 0) {
        text += fmt::format("{}+", whole / secondsPerDay);
    }
    if (whole / 3600 != 0) {
        text += fmt::format("{:02}:", whole % secondsPerDay / 3600);
    }
    if (whole / 60 != 0) {
        text += fmt::format("{:02}:", whole % 3600 / 60);
    }
    return text + (fraction == 0 ? fmt::format("{:02}", whole % 60) : fmt::format("{:02g}", whole % 60 + fraction));
}

} // namespace matchbook::classad
