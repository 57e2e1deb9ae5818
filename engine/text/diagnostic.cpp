#include "text/diagnostic.h"

#include <algorithm>

namespace matchbook {

Diagnostic diagnose(const Location& location, Severity severity, std::string rule, QString message) {
    return {.path = location.file ? location.file->path() : std::string(),
            .position = location.file ? location.file->lineColumn(location.span.begin) : LineColumn{},
            .severity = severity,
            .rule = std::move(rule),
            .message = std::move(message),
            .location = location};
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::Error; });
}

std::string describe(const Diagnostic& diagnostic) {
    return diagnostic.path + ':' + std::to_string(diagnostic.position.line) + ':' +
           std::to_string(diagnostic.position.column) + ": " + diagnostic.message.toStdString();
}

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error(describe(diagnostic)), diagnostic_(std::move(diagnostic)) {}

InputError::InputError(std::string path, QString message)
    : InputError(Diagnostic{.path = std::move(path), .rule = "unreadable", .message = std::move(message)}) {}

} // namespace matchbook
