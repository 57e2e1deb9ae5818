#pragma once

#include <string_view>

namespace matchbook::analysis {

/// The order in which people list machines: "node-2" before "node-10", whatever the letter case.
bool naturallyBefore(std::string_view left, std::string_view right);

} // namespace matchbook::analysis
