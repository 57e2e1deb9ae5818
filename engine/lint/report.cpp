#include "lint/report.h"

#include "catalogue/rules.h"

#include <algorithm>

namespace matchbook::lint {
namespace {

/// Configuration lines in matchbook.toml stand inside a string, which these characters could break.
bool wouldBreakToml(const Location& place, const Fix& fix) {
    return place.file->path().ends_with(".toml") && std::ranges::any_of(fix.edits, [](const TextEdit& edit) {
               return edit.replacement.find_first_of("\"\\\n") != std::string::npos;
           });
}

} // namespace

void Report::add(std::string_view rule, const Location& place, QString message, std::optional<Fix> fix) {
    const catalogue::Rule* known = catalogue::findRule(rule);
    if (known == nullptr) {
        throw std::logic_error("the catalogue lacks the rule " + std::string(rule));
    }
    if (config::isBuiltIn(place.file)) {
        return;
    }
    Diagnostic diagnostic = diagnose(place, known->severity, known->id, std::move(message));
    if (diagnostic.severity == Severity::Error) {
        errorLines_.emplace(diagnostic.path, diagnostic.position.line);
    }
    if (fix && !wouldBreakToml(place, *fix)) {
        diagnostic.fix = std::move(fix);
    }
    add(std::move(diagnostic));
}

void Report::add(Diagnostic diagnostic) {
    if (seen_.emplace(diagnostic.path, diagnostic.position.line, diagnostic.position.column, diagnostic.rule).second) {
        diagnostics_.push_back(std::move(diagnostic));
    }
}

void Report::explain(const Location& statement) {
    if (!config::isBuiltIn(statement.file)) {
        std::uint32_t& end = explained_[statement.file->path()][statement.span.begin];
        end = std::max(end, statement.span.end);
    }
}

bool Report::isExplained(const Location& place) const {
    const auto file = place.file ? explained_.find(place.file->path()) : explained_.end();
    if (file == explained_.end()) {
        return false;
    }
    const auto after = file->second.upper_bound(place.span.begin);
    return after != file->second.begin() && place.span.begin <= std::prev(after)->second;
}

bool Report::isExplained(const config::MappedText& text) const {
    return !explained_.empty() &&
           (std::ranges::any_of(text.pieces(), [&](const auto& piece) { return isExplained(piece.source); }) ||
            std::ranges::any_of(text.substitutions(), [&](const auto& one) { return isExplained(one.reference); }));
}

bool Report::hasErrorOnLineOf(const Diagnostic& other) const {
    return errorLines_.contains({other.path, other.position.line});
}

Diagnostics Report::take() {
    std::ranges::stable_sort(diagnostics_, {}, [](const Diagnostic& one) {
        return std::tie(one.path, one.position.line, one.position.column);
    });
    return std::move(diagnostics_);
}

Fix rewrite(Span span, std::string_view text) {
    return {Tr::tr("Write %1").arg(toQString(text)), {{span, std::string(text)}}};
}

} // namespace matchbook::lint
