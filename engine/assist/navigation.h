#pragma once

#include "assist/cursor.h"

namespace matchbook::assist {

/// The assignment that the macro, knob or advertised attribute at the place stands for. It may be a default's or a
/// template's: see `config::isBuiltIn`. From a knob's own name or `$(ITSELF)`, it is the assignment before this one.
const config::Statement* definitionOf(const Request& request, const Cursor& cursor);
/// Where to go for that definition: its name, or the `use` line of its template. Nothing for a default.
std::optional<Location> findDefinition(const Request& request);
/// Wherever the user's files set, expand, list or read the name at the place.
std::vector<Location> findUses(const Request& request);

/// The project's reading of the submit file in the request, or null.
const submit::Submission* submissionOf(const Request& request);

} // namespace matchbook::assist
