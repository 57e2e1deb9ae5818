#pragma once

#include "config/statement.h"

namespace matchbook::assist {

constexpr std::size_t formatWidth = 100;

/// Breaks each expression that is too long for one line at its loosest operators, with backslashes.
/// Only blanks between tokens change. Blocks, values with comments and values that do not parse stay as they are.
std::vector<TextEdit> format(const SourceFilePtr& source, config::Dialect dialect);
/// The same layout for reading, without backslashes. Other text comes back unchanged.
std::string layOut(std::string_view expression);

} // namespace matchbook::assist
