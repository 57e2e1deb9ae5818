#pragma once

#include "analysis/live/bench.h"

namespace matchbook::analysis {

/// What stands under an expression: its value for the selected pair and across the pool.
struct ValueNote {
    Location statement;
    QString name;
    /// Empty while the expression does not parse.
    QString text;
};

/// For the subjects in one file.
std::vector<ValueNote> valueNotes(Bench& bench, const Subjects& subjects, const std::string& path,
                                  const Selection& selection);

/// The statements of a configuration file that lie in branches that no daemon takes.
std::vector<Span> skippedStatements(const project::Project& project, const std::string& path);

} // namespace matchbook::analysis
