#pragma once

#include "text/diagnostic.h"

namespace matchbook::lint {

/// "error", "warning" or "note".
std::string_view severityName(Severity severity);

/// As a compiler prints them, each with its line and a caret.
std::string toText(const Diagnostics& diagnostics);
std::string toJson(const Diagnostics& diagnostics);
/// SARIF 2.1.0, for code scanning services and editors.
std::string toSarif(const Diagnostics& diagnostics, std::string_view version);

} // namespace matchbook::lint
