#pragma once

#include "ads/values.h"

#include <QString>

#include <array>

namespace matchbook::analysis {

/// The classes of value that each keep a colour.
enum class Outcome : std::uint8_t { True, False, Undefined, Error, Number, Other };
constexpr std::array allOutcomes{Outcome::True,  Outcome::False,  Outcome::Undefined,
                                 Outcome::Error, Outcome::Number, Outcome::Other};

Outcome outcomeOf(const classad::Value& value);

/// An expression's values across a table, summed up.
struct Distribution {
    ads::RowIndex total = 0;
    std::array<ads::RowIndex, allOutcomes.size()> counts{};
    /// Of the numbers.
    double least = 0;
    double most = 0;
    /// One of the strings, lists and so on, and whether there are different ones.
    classad::Value other{};
    bool othersDiffer = false;

    ads::RowIndex count(Outcome outcome) const { return counts[static_cast<std::size_t>(outcome)]; }
    /// Some row has true, false, undefined or error.
    bool hasTruthValues() const { return count(Outcome::Number) + count(Outcome::Other) < total; }
};

Distribution distributionOf(const ads::Values& values);
/// "2 true · 3 undefined", or "3 … 8".
QString describe(const Distribution& distribution);

} // namespace matchbook::analysis
