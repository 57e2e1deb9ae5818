#pragma once

#include "classad/parser.h"

namespace matchbook::classad {

/// As HTCondor prints it: the old syntax is that of `-long` dumps, the new one that of `string()`.
std::string print(const Expression& expression, Syntax syntax = Syntax::Old);
std::string print(const Value& value, Syntax syntax = Syntax::Old);
/// New syntax with each member of a list or an ad on a line of its own, as `unparse()` gives.
std::string printSpread(const Expression& expression);
/// The members of an ad go by length of name, then alphabetically.
std::vector<const Expression*> inPrintedOrder(const Expression& listOrRecord);

} // namespace matchbook::classad
