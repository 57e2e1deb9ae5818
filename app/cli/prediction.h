#pragma once

#include "negotiator/result.h"
#include "text/json_writer.h"

// What `negotiate`, `simulate` and `analyze` print alike.
namespace matchbook::cli {

/// An object with "reason" and "explanation".
void writeReason(JsonWriter& json, const negotiator::Reason& reason);
/// The members "negotiator_error" and "unmodelled".
void writeCaveats(JsonWriter& json, const std::optional<Diagnostic>& error, const Diagnostics& unmodelled);
void printCaveats(const std::optional<Diagnostic>& error, const Diagnostics& unmodelled);

/// Running jobs by machine and submitter.
using MachineCounts = std::map<std::string, std::map<std::string, int>>;
/// With no jobs yet.
MachineCounts machinesIn(const ads::Table& slots);
void writeRunningPerMachine(JsonWriter& json, const MachineCounts& counts);

} // namespace matchbook::cli
