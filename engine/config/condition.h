#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace matchbook::config {

/// The expanded text after `if`. Nothing if HTCondor refuses it: it takes a truth word, a number, `defined NAME` or
/// a comparison with `version`, each perhaps after `!`.
std::optional<bool> decideCondition(std::string_view text, const std::function<bool(std::string_view)>& isDefined);

} // namespace matchbook::config
