#pragma once

#include "ads/values.h"
#include "classad/expression.h"

namespace matchbook::ads {

using Rule = std::function<classad::Value(std::span<const classad::Value>)>;

/// Calls `rule` once for each combination of the operands' values, or once a row where nearly all rows differ.
Values combine(std::span<const ValuesPtr> operands, const Rule& rule);
/// The same for a binary operator, without copying its operands.
Values combine(std::span<const ValuesPtr> operands, classad::Operator op);

} // namespace matchbook::ads
