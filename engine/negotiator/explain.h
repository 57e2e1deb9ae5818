#pragma once

#include "negotiator/result.h"

// The sentences that go with a result. They are plain text.
namespace matchbook::negotiator {

/// A stable word for programs, such as "ceiling".
std::string_view idOf(Stop stop);
std::string_view idOf(Key key);
std::string_view idOf(pool::FactorSource source);

/// "pre-job rank"
QString nameOf(Key key);
/// Why this slot and not another.
QString explain(const Match& match);
QString explain(const Reason& reason);
/// Where a factor comes from, and whether it overrides the configuration.
QString explainFactor(const pool::Account& account);
/// For people: grouped digits, and no more decimals than needed.
QString amountText(double amount);

} // namespace matchbook::negotiator
