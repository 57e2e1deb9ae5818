#pragma once

#include "config/config.h"
#include "support/suite.h"

namespace matchbook::config {

/// Other files are given as if they were open in the editor, in a folder that does not exist.
inline Config configOf(const std::string& text, const std::map<std::string, std::string>& others = {},
                       Scope scope = {}) {
    Files files;
    for (const auto& [name, content] : others) {
        files.setUnsaved("project/" + name, content);
    }
    return Config::read(makeSource("project/condor_config", text), {.scope = std::move(scope), .files = files});
}

inline std::string writtenAt(const Location& place) {
    return place.file ? std::string(place.span.in(place.file->text())) : "nowhere";
}

inline std::string rulesOf(const Diagnostics& diagnostics) {
    std::string rules;
    for (const Diagnostic& diagnostic : diagnostics) {
        rules += (rules.empty() ? "" : " ") + diagnostic.rule + ':' + std::to_string(diagnostic.position.line);
    }
    return rules;
}

} // namespace matchbook::config
