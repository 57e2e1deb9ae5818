#pragma once

#include "config/statement.h"

// A comment such as `# matchbook: ignore unknown-knob, unused-macro` silences those rules for the next statement.
namespace matchbook::lint {

/// The rules that a comment silences, as views into it. None for an ordinary comment.
std::vector<std::string_view> silencedRules(std::string_view comment);
/// Takes out the diagnostics that the file's comments silence.
void removeSilenced(Diagnostics& diagnostics, const config::ParsedFile& file);
/// Adds the comment that silences a diagnostic in `file`. Nothing outside a statement.
std::optional<Fix> silence(const Diagnostic& diagnostic, const config::ParsedFile& file);

} // namespace matchbook::lint
