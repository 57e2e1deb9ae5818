#pragma once

#include "analysis/common/wording.h"
#include "config/statement.h"

namespace matchbook::report {

/// The lines of a file, with spans of the classes comment, name, keyword, macro, string and literal.
QStringList highlightedLines(const config::ParsedFile& file);

} // namespace matchbook::report
