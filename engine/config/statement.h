#pragma once

#include "config/mapped_text.h"
#include "text/diagnostic.h"

namespace matchbook::config {

/// Submit files and job transforms share the configuration language.
enum class Dialect : std::uint8_t { Config, Submit, Transform };

enum class StatementKind : std::uint8_t {
    Comment,    ///< also a `[section]` line, which HTCondor ignores
    Assignment, ///< `name = value`, or a `name @=tag` block
    Use,        ///< `use name : value`
    Include,    ///< `include name : value`, where the name holds options such as "ifexist"
    If,         ///< `if value`
    Elif,
    Else,
    Endif,
    Error,   ///< `error : value`
    Warning, ///< `warning : value`
    Command, ///< `name value`: a submit file's `queue`, or a transform's `SET` and its kin
    Invalid, ///< HTCondor refuses the line, unless it is in a branch not taken
};

struct Statement {
    StatementKind kind = StatementKind::Invalid;
    /// From its first character to its last, over all its lines.
    Location location{};
    /// As written: with any prefix, `+` or macros.
    std::string name{};
    Span nameSpan{};
    /// The `=`, `:`, `+=` or `@=tag`. Words between the name and this are ignored by HTCondor.
    Span operatorSpan{};
    /// Unexpanded and trimmed, with continuation lines joined: a piece for each line.
    MappedText value{};
    /// From the value's first character to its last; empty, and after the operator, if there is no value.
    Span valueSpan{};
    bool isBlock = false;
    /// For `+=` and its kin: what goes between the knob's earlier value and this one, such as " " or " && ".
    std::optional<std::string> appendsWith{};
    /// Comment lines within the statement.
    std::vector<Span> comments{};
    /// Why HTCondor refuses it. A statement that is not Invalid can be carried out all the same.
    std::shared_ptr<const Diagnostic> fault{};

    Location nameLocation() const { return {location.file, nameSpan}; }
    Location valueLocation() const { return {location.file, valueSpan}; }
};

bool isQueue(const Statement& statement);

struct ParsedFile {
    SourceFilePtr source;
    /// Everything but blank lines, in order.
    std::vector<Statement> statements;

    /// Null between statements. A statement's end counts as inside it.
    const Statement* statementAt(std::uint32_t offset) const;
};

using ParsedFilePtr = std::shared_ptr<const ParsedFile>;

/// Takes any text. Nothing is expanded, included or decided.
ParsedFilePtr parseFile(SourceFilePtr source, Dialect dialect = Dialect::Config);
/// Lines that are part of something else: a block's value, or a string in matchbook.toml.
ParsedFilePtr parseLines(const MappedText& lines, Dialect dialect = Dialect::Config);

} // namespace matchbook::config
