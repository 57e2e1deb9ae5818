#pragma once

#include "config/config.h"

namespace matchbook::config {

struct FileEdit {
    std::string path;
    /// Spans are offsets into the file as it was read. A file that does not exist yet counts as empty.
    std::vector<TextEdit> edits;
};

/// The least change that gives `knob` this value: the assignment that holds gets a new value, or else a line is
/// added, near its relatives if it has any. `fallbackPath` names the file to create if there is none.
FileEdit setKnob(const Config& config, std::string_view knob, std::string_view value, const std::string& fallbackPath);
/// Adds an item to a list such as GROUP_NAMES.
FileEdit addToList(const Config& config, std::string_view knob, std::string_view item, const std::string& fallbackPath);
/// Deletes the assignment that holds. No edits if it is not in the user's files.
FileEdit removeKnob(const Config& config, std::string_view knob);

} // namespace matchbook::config
