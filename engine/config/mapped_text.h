#pragma once

#include "text/source.h"

#include <optional>

namespace matchbook::config {

/// Text that remembers where each of its characters was written, through continuation lines and macros.
class MappedText {
public:
    /// A stretch of the text. It is a copy of its source if their sizes agree, and computed from it otherwise.
    struct Piece {
        Span span;
        Location source;
    };

    /// A stretch of the text that a macro stands for. It is empty if the macro is.
    struct Substitution {
        Span span;
        /// The knob, also for `$INT(KNOB)` and its kin.
        std::string name;
        /// The characters `$(NAME)`.
        Location reference;
        /// 0 for a reference in the outermost text.
        int depth = 0;
    };

    MappedText() = default;
    explicit MappedText(const Location& copied);
    /// Text that stands for `source` as a whole.
    MappedText(std::string_view computed, const Location& source);

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }
    Span whole() const { return Span::between(0, text_.size()); }
    /// In order, and without gaps.
    const std::vector<Piece>& pieces() const { return pieces_; }
    /// Each comes before those nested in it.
    const std::vector<Substitution>& substitutions() const { return substitutions_; }

    /// Where a range was written: in the innermost macro that holds all of it, with any macro that it
    /// reaches into taken as its `$(NAME)`. That may be in a default or a template; see `isBuiltIn`.
    Location locate(Span range) const;
    /// As `locate`, but a range inside a default or a template gives the reference that brought it in.
    Location locateInUserFiles(Span range) const;
    /// Nothing unless the range is a plain copy of adjacent characters, so that an edit there changes just it.
    std::optional<Location> locateExactly(Span range) const;
    /// The first place in the text that came from this offset of a file, or from a reference that covers it.
    std::optional<std::uint32_t> find(const SourceFile& file, std::uint32_t offset) const;
    /// The outermost macro that stands for just this range, blanks apart.
    const Substitution* substitutionOf(Span range) const;

    /// Keeps the substitutions that lie wholly inside the range.
    MappedText slice(Span range) const;
    /// `part` is a view into `text()`.
    MappedText slice(std::string_view part) const { return slice(spanOf(part)); }
    Span spanOf(std::string_view part) const;
    void append(const Location& copied);
    void append(const MappedText& more);
    /// For a text without substitutions.
    void dropLast();
    /// Puts `value` in place of the macro reference at `range`.
    void substitute(Span range, std::string name, const MappedText& value);
    /// Other letters for the same characters, as when "TRUE" is read as "True".
    void respell(std::string_view text) { text_ = text; }
    /// What is appended between these two calls stands for the reference.
    std::size_t beginSubstitution(std::string name, Location reference, int depth);
    void endSubstitution(std::size_t index);

private:
    void appendSlice(const MappedText& other, Span range);
    std::vector<Piece>::const_iterator pieceAt(std::uint32_t offset) const;
    Location locateAtDepth(Span range, int depth) const;

    std::string text_;
    std::vector<Piece> pieces_;
    std::vector<Substitution> substitutions_;
};

/// HTCondor's defaults and templates are sources too, with paths such as "<defaults>" and "<use POLICY:Desktop>".
inline bool isBuiltIn(const SourceFilePtr& file) {
    return !file || file->path().starts_with('<');
}

} // namespace matchbook::config
