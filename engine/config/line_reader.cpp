#include "config/line_reader.h"

#include "text/strings.h"

namespace matchbook::config {

Span LineReader::nextPhysicalLine() {
    const std::string& text = input_.text();
    std::size_t begin = offset_;
    std::size_t end = std::min(text.find('\n', begin), text.size());
    offset_ = end + 1;
    while (end > begin && isSpace(text[end - 1])) {
        --end;
    }
    while (begin < end && isSpace(text[begin])) {
        ++begin;
    }
    return Span::between(begin, end);
}

Span LineReader::finalLine() const {
    std::string_view text = input_.text();
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    return Span::between(text.rfind('\n') + 1, text.size());
}

std::optional<LogicalLine> LineReader::next() {
    const std::string& text = input_.text();
    Span physical;
    while (physical.size() == 0) {
        if (atEnd()) {
            return std::nullopt;
        }
        physical = nextPhysicalLine();
    }
    LogicalLine line{.extent = physical, .lastLine = physical};
    if (text[physical.begin] == '#' && !oldComments) {
        line.text = input_.slice(physical);
        return line;
    }
    while (true) {
        // A backslash that is the file's very last line, with no line break after it, stays.
        const bool continues = text[physical.end - 1] == '\\' && offset_ <= text.size();
        physical.end -= continues ? 1 : 0;
        if (line.text.pieces().empty()) {
            line.text = input_.slice(physical);
        } else {
            line.text.append(input_.slice(physical));
        }
        if (!continues || atEnd()) {
            return line;
        }
        physical = line.lastLine = nextPhysicalLine();
        if (physical.size() == 0) {
            return line;
        }
        line.extent.end = physical.end;
        if (text[physical.begin] == '#' && !oldComments) {
            line.comments.push_back(physical);
            // HTCondor keeps the comment's last character, so as to see a backslash there.
            physical.begin = physical.end - 1;
        }
    }
}

} // namespace matchbook::config
