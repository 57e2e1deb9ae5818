#pragma once

#include "config/mapped_text.h"

namespace matchbook::config {

struct LogicalLine {
    /// Trimmed, with its continuation lines joined.
    MappedText text{};
    /// From its first character to its last, in the text being read.
    Span extent{};
    /// The last physical line, where HTCondor reports an error.
    Span lastLine{};
    /// The comment lines within it.
    std::vector<Span> comments{};
    /// It is indented and has no line break, which HTCondor cannot read.
    bool keepsIndent = false;
};

/// Cuts text into lines as HTCondor does.
class LineReader {
public:
    explicit LineReader(const MappedText& input) : input_(input) {}

    /// Skips blank lines. Comments are lines too.
    std::optional<LogicalLine> next();
    /// Goes on from where a copy has got to.
    void skipTo(const LineReader& ahead) { offset_ = ahead.offset_; }
    /// The last line of the input that is not past its last line break.
    Span finalLine() const;

    /// Under `#opt:oldcomment`, comments are continued like any other line.
    bool oldComments = false;

private:
    bool atEnd() const { return offset_ >= input_.text().size(); }
    /// HTCondor takes a last line without a line break as it stands: not trimmed, and not continued.
    bool lacksLineBreak() const { return offset_ > input_.text().size(); }
    Span nextPhysicalLine();

    const MappedText& input_;
    std::size_t offset_ = 0;
};

} // namespace matchbook::config
