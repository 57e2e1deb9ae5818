#pragma once

#include "text/edit.h"
#include "text/source.h"

#include <QString>

#include <optional>
#include <stdexcept>

namespace matchbook {

enum class Severity : std::uint8_t { Note, Warning, Error };

/// Edits to the file that the diagnostic is in.
struct Fix {
    QString title;
    std::vector<TextEdit> edits;
};

struct Diagnostic {
    std::string path;
    LineColumn position{};
    Severity severity = Severity::Error;
    /// A stable id in lower case, such as "syntax".
    std::string rule{};
    QString message{};
    /// Has no file where the text is not kept in memory, as with dumps.
    Location location{};
    std::optional<Fix> fix{};
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic diagnose(const Location& location, Severity severity, std::string rule, QString message);
bool hasErrors(const Diagnostics& diagnostics);
/// "FILE:LINE:COLUMN: cause"
std::string describe(const Diagnostic& diagnostic);

/// Input that cannot be used at all.
class InputError : public std::runtime_error {
public:
    explicit InputError(Diagnostic diagnostic);
    InputError(std::string path, QString message);

    const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

} // namespace matchbook
