#pragma once

#include "classad/evaluate.h"
#include "text/json_writer.h"

namespace matchbook::cli {

/// The members "type" and, unless it is undefined or error, "value".
void writeTypedValue(JsonWriter& json, const classad::Value& value);

/// For commands that work without a project: the clock, and the user maps of a configuration.
classad::Environment environmentFor(std::optional<std::int64_t> now, const std::optional<std::string>& configPath);

} // namespace matchbook::cli
