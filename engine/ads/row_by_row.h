#pragma once

#include "ads/sweep.h"
#include "classad/evaluator.h"

namespace matchbook::ads {

/// What the plain evaluator made of an expression on every row, and what it read to do so.
struct RowByRow {
    ValuesPtr values;
    classad::Evaluator::Notes notes{};
    /// Null and nothing stand for an attribute that was sought and not found.
    std::vector<std::pair<classad::Name, ColumnPtr>> columnsRead{};
    std::vector<std::pair<classad::Name, std::optional<classad::Expression>>> partnerRead{};
    bool copiedWholeAd = false;

    /// Whether it would read the same from these ads.
    bool holdsFor(const Table& table, const classad::Ad* partner) const;
};

/// Evaluates once for each distinct set of cells that the expression turns out to read.
RowByRow evaluateRowByRow(const classad::Expression& expression, My my, const Table& table, const classad::Ad* partner,
                          classad::Environment environment, const std::stop_token& stop);

} // namespace matchbook::ads
