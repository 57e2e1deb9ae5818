#pragma once

#include "reference/reference.h"

namespace matchbook::reference {

/// With the literals and scopes, in the order in which a newcomer needs them.
std::vector<Entry> operatorEntries();

} // namespace matchbook::reference
