#pragma once

#include "config/interpreter.h"

namespace matchbook::config {

/// Everything that decides a configuration, so that it can be read again with one thing changed.
struct Recipe {
    Scope scope{};
    std::shared_ptr<FileFinder> finder{};
    /// Files or folders, read in this order; or else one text.
    std::vector<std::string> paths{};
    ParsedFilePtr text{};
    std::vector<ParsedFilePtr> lastLines{};
    std::vector<std::pair<std::string, std::string>> defaults{};
};

/// Reads as a daemon does when it starts: the main file, LOCAL_CONFIG_DIR, LOCAL_CONFIG_FILE, then AUTO_USE_*.
void readAtStartup(const Recipe& recipe, Reading& reading);

} // namespace matchbook::config
