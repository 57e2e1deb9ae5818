#include "config/line_reader.h"

#include "text/strings.h"

namespace matchbook::config {

Span LineReader::nextPhysicalLine() {
    const std::string& text = input_.text();
    std::size_t begin = offset_;
    std::size_t end = std::min(text.find('\n', begin), text.size());
    offset_ = end + 1;
    if (lacksLineBreak()) {
        return Span::between(begin, end);
    }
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
    while (trim(physical.in(text)).empty()) {
        if (atEnd()) {
            return std::nullopt;
        }
        physical = nextPhysicalLine();
    }
    const bool isIndented = isSpace(text[physical.begin]);
    physical.begin = input_.spanOf(trim(physical.in(text))).begin;
    LogicalLine line{input_.slice(physical), physical, physical, {}, isIndented};
    if (text[physical.begin] == '#' && !oldComments) {
        return line;
    }
    while (line.text.text().ends_with('\\') && !lacksLineBreak()) {
        line.text.dropLast();
        if (atEnd()) {
            break;
        }
        physical = line.lastLine = nextPhysicalLine();
        if (physical.size() == 0) {
            continue;
        }
        line.extent.end = physical.end;
        if (text[physical.begin] == '#' && !oldComments && !lacksLineBreak()) {
            line.comments.push_back(physical);
            // HTCondor keeps the comment's last character, so as to see a backslash there.
            physical.begin = physical.end - 1;
        }
        line.text.append(input_.slice(physical));
    }
    return line;
}

} // namespace matchbook::config
