#pragma once

#include "ads/values.h"
#include "classad/functions/function.h"

namespace matchbook::ads {

/// The function of a call that a sweep takes over whole columns, with its arguments evaluated. Null for any other node.
const classad::Function* sweptFunction(const classad::Expression& node);
/// `a ? b : c`, or `ifThenElse(a, b, c)`.
bool isConditional(const classad::Expression& node);

/// Expressions of one column that differ only in literals, as when each machine's `START` has its own deadline.
struct CellPattern {
    /// One of them, in a tree of its own.
    classad::Expression expression;
    RowSet rows;
    /// For each literal of that tree that varies, its value on every row.
    std::vector<std::pair<const classad::Expression*, Values>> varying{};
};

/// Of all the column's cells that are not literals. Nothing if there are more than `most`, or too many literals vary.
std::optional<std::vector<CellPattern>> patternsOf(const Column& column, std::size_t most);

} // namespace matchbook::ads
