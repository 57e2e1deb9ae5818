#include "classad/times.h"

#include "classad/functions/conversions.h"
#include "classad/numbers.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace matchbook::classad {
namespace {

AbsTime inLocalZone(std::int64_t seconds) {
    return {seconds, localOffset(seconds)};
}

AbsTime present(const Call& call) {
    return inLocalZone(call.evaluator.environment().now);
}

Value secondsSinceEpoch(const Call& call) {
    return Value::integer(call.evaluator.environment().now);
}

Value presentMoment(const Call& call) {
    return Value::absTime(present(call));
}

Value presentOffset(const Call& call) {
    return Value::relTime(present(call).offset);
}

Value timeOfDay(const Call& call) {
    const std::tm fields = calendarFields(present(call));
    return Value::relTime(fields.tm_hour * 3600 + fields.tm_min * 60 + fields.tm_sec);
}

Value makeAbsTime(const Call& call) {
    if (call.size() == 0) {
        return presentMoment(call);
    }
    const std::vector<Value> arguments = call.values();
    const Value& moment = arguments[0];
    const Value& offset = arguments.back();
    if (call.size() == 2 && !offset.isNumber() && !offset.is(Type::RelTime)) {
        return Value::error();
    }
    if (moment.isUndefined() || moment.isString() || moment.is(Type::AbsTime)) {
        return moment;
    }
    if (!moment.isNumber() && !moment.is(Type::RelTime)) {
        return Value::error();
    }
    const auto narrowed = [](const Value& number) {
        return number.is(Type::Integer) ? static_cast<std::int32_t>(number.asInteger())
                                        : truncateTo32Bits(number.asReal());
    };
    if (call.size() == 1) {
        return Value::absTime(inLocalZone(narrowed(moment)));
    }
    // HTCondor takes this one offset for a failure.
    return narrowed(offset) == -1 && moment.is(Type::Integer) ? call.evaluator.abort()
                                                              : Value::absTime({narrowed(moment), narrowed(offset)});
}

Value makeRelTime(Arguments arguments) {
    const Value& value = arguments[0];
    if (value.is(Type::RelTime)) {
        return value;
    }
    if (value.isString() || value.is(Type::Integer)) {
        return Value::relTime(value.isString() ? 0 : static_cast<std::int32_t>(value.asInteger()));
    }
    const auto seconds = value.is(Type::Boolean) ? std::nullopt : toReal(value);
    return undefinedOrError(arguments).value_or(seconds ? Value::relTime(*seconds) : Value::error());
}

/// `Unit` and `PerNextUnit` say how to read the field from a relative time, if it has one.
template <int std::tm::* Field, int Add = 0, int Unit = 0, int PerNextUnit = 0>
Value timeField(Arguments arguments) {
    const Value& time = arguments[0];
    if (time.is(Type::AbsTime)) {
        return Value::integer(calendarFields(inLocalZone(time.asAbsTime().seconds)).*Field + Add);
    }
    if constexpr (Unit != 0) {
        if (time.is(Type::RelTime)) {
            return Value::integer(truncate(time.asReal()) / Unit % PerNextUnit);
        }
    }
    return Value::error();
}

Value wholeDays(Arguments arguments) {
    return arguments[0].is(Type::RelTime) ? Value::integer(truncate(arguments[0].asReal()) / 86400) : Value::error();
}

std::optional<AbsTime> momentOf(const Value& value) {
    if (value.is(Type::AbsTime)) {
        return value.asAbsTime();
    }
    if (value.is(Type::Real)) {
        return inLocalZone(truncateTo32Bits(value.asReal()));
    }
    return value.is(Type::Integer) ? std::optional(inLocalZone(value.asInteger())) : std::nullopt;
}

Value splitIntoFields(const Call& call) {
    const Value time = call[0];
    ClassAd ad;
    if (const auto moment = momentOf(time)) {
        const std::tm fields = calendarFields(*moment);
        ad.set("Type", Value::string("AbsoluteTime"));
        for (const auto& [name, number] : std::initializer_list<std::pair<Name, int>>{{"Year", fields.tm_year + 1900},
                                                                                      {"Month", fields.tm_mon + 1},
                                                                                      {"Day", fields.tm_mday},
                                                                                      {"Hours", fields.tm_hour},
                                                                                      {"Minutes", fields.tm_min},
                                                                                      {"Seconds", fields.tm_sec},
                                                                                      {"Offset", moment->offset}}) {
            ad.set(name, Value::integer(number));
        }
    } else if (time.is(Type::RelTime)) {
        const double size = std::fabs(time.asReal());
        const std::int64_t whole = truncate(size);
        // The largest unit that is not zero carries the sign.
        const auto sign = [&](std::int64_t unit, std::int64_t larger) {
            return time.asReal() < 0 && whole >= unit && whole < larger ? -1 : 1;
        };
        ad.set("Type", Value::string("RelativeTime"));
        ad.set("Days", Value::integer(whole / 86400 * sign(86400, whole + 1)));
        ad.set("Hours", Value::integer(whole % 86400 / 3600 * sign(3600, 86400)));
        ad.set("Minutes", Value::integer(whole % 3600 / 60 * sign(60, 3600)));
        ad.set("Seconds", Value::real(std::fmod(size, 60) * sign(0, 60)));
    } else {
        return time.isUndefined() ? time : Value::error();
    }
    const Expression record = ad.toRecord();
    return Value::lazy(Type::Ad, record, &call.evaluator.keep({.record = record}), true);
}

std::tm fieldsOfAd(const Call& call, const Scope& ad) {
    const auto field = [&](Name name, int absent) {
        const Expression* found = ad.findOwn(name);
        const Value value = found != nullptr ? call.evaluator.evaluate(*found, ad) : Value();
        return value.is(Type::Integer) ? static_cast<int>(value.asInteger()) : absent;
    };
    std::tm fields{};
    fields.tm_year = field("Year", 1900) - 1900;
    fields.tm_mon = field("Month", 1) - 1;
    fields.tm_mday = field("Day", 0);
    fields.tm_hour = field("Hours", 0);
    fields.tm_min = field("Minutes", 0);
    fields.tm_sec = field("Seconds", 0);
    std::tm normal = fields;
    std::mktime(&normal);
    fields.tm_wday = normal.tm_wday;
    fields.tm_yday = normal.tm_yday;
    return fields;
}

Value formatMoment(const Call& call) {
    const std::vector<Value> arguments = call.values();
    const auto moment = arguments.empty() ? present(call) : momentOf(arguments[0]);
    if ((!moment && !arguments[0].is(Type::Ad)) || (call.size() == 2 && !arguments[1].isString())) {
        return Value::error();
    }
    const std::tm fields = moment ? calendarFields(*moment) : fieldsOfAd(call, *arguments[0].scope());
    // Through the classic locale: the window runs in the user's, HTCondor does not.
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::put_time(&fields, std::string(stringAt(arguments, 1, "%c")).c_str());
    return Value::string(text.str());
}

Value intervalText(Arguments arguments) {
    const auto given = toInteger(arguments[0]);
    if (!given) {
        return Value::error();
    }
    const auto seconds = static_cast<std::int32_t>(*given);
    const std::int64_t size = std::abs(std::int64_t{seconds});
    // A whole day is added so that the hours are written out.
    std::string text =
        size < 86400 ? relTimeText(static_cast<double>(size))
                     : std::to_string(size / 86400) + relTimeText(static_cast<double>(size % 86400 + 86400)).substr(1);
    text.erase(0, text.front() == '0' ? 1 : 0);
    return Value::string((seconds < 0 ? "-" : "") + text);
}

} // namespace

Functions timeFunctions() {
    return {
        {"time", 0, 0, secondsSinceEpoch},
        {"currentTime", 0, 0, presentMoment},
        {"timeZoneOffset", 0, 0, presentOffset},
        {"dayTime", 0, 0, timeOfDay},
        {"absTime", 0, 2, makeAbsTime},
        {"relTime", 1, 1, makeRelTime},
        {"getYear", 1, 1, timeField<&std::tm::tm_year, 1900>},
        {"getMonth", 1, 1, timeField<&std::tm::tm_mon, 1>},
        {"getDayOfYear", 1, 1, timeField<&std::tm::tm_yday>},
        {"getDayOfMonth", 1, 1, timeField<&std::tm::tm_mday>},
        {"getDayOfWeek", 1, 1, timeField<&std::tm::tm_wday>},
        {"getDays", 1, 1, wholeDays},
        {"getHours", 1, 1, timeField<&std::tm::tm_hour, 0, 3600, 24>},
        {"getMinutes", 1, 1, timeField<&std::tm::tm_min, 0, 60, 60>},
        {"getSeconds", 1, 1, timeField<&std::tm::tm_sec, 0, 1, 60>},
        {"splitTime", 1, 1, splitIntoFields},
        {"formatTime", 0, 2, formatMoment},
        {"interval", 1, 1, intervalText},
    };
}

} // namespace matchbook::classad
