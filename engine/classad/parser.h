#pragma once

#include "classad/expression.h"
#include "text/diagnostic.h"

namespace matchbook::classad {

/// Only strings differ. Configuration, submit files, `-long` dumps and `-constraint` use the old syntax.
enum class Syntax : std::uint8_t { New, Old };

enum class Mistake : std::uint8_t {
    MissingOperand,
    MissingOperator,
    UnclosedBracket,
    UnopenedBracket,
    UnterminatedString,
    TypographicCharacter,
    StrayCharacter,
    HashComment,
    InvalidOperator, ///< `=`, `and`, `<>`, `=<` and the like
    BadNumber,
    UnitSuffix,
    BadTime,
    TooDeep,
    Other,
};

struct SyntaxError {
    Span span;
    Mistake mistake;
    QString message;
    /// What to put in place of `span`, where that is clear.
    std::optional<std::string> replacement{};
};

struct Parsed {
    /// There is a tree for any text; Invalid nodes stand for what is missing.
    Expression expression;
    /// HTCondor accepts the text exactly when this is empty.
    std::vector<SyntaxError> errors{};
    /// Text after a top-level `c ? a : b`, which HTCondor drops silently.
    std::optional<Span> dropped{};

    bool ok() const { return errors.empty(); }
};

Parsed parse(std::string_view text, Syntax syntax = Syntax::Old);
/// Throws InputError for the first mistake.
Expression parseOrThrow(const SourceFilePtr& source, Syntax syntax = Syntax::Old);

} // namespace matchbook::classad
