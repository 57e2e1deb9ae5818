#pragma once

#include "analysis/compare/comparison.h"

// A comparison in words, as the command line, the panel and the report show it.
namespace matchbook::analysis {

/// The headings, then a row for each entry in its order. Past `mostRows`, one row says how many more there are.
using TextTable = std::vector<QStringList>;

TextTable coresTable(const Comparison& comparison, std::size_t mostRows);
/// `after` is the new project.
TextTable matchesTable(const Comparison& comparison, const project::Project& after, std::size_t mostRows);
TextTable movesTable(const Comparison& comparison, const project::Project& after, std::size_t mostRows);

/// "START", or "START, for STARTD".
QString knobLabel(const KnobChange& change);
/// On one line.
QString knobValue(const std::optional<std::string>& value);

} // namespace matchbook::analysis
