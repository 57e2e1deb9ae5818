#include "text/source.h"

#include <algorithm>

namespace matchbook {

SourceFile::SourceFile(std::string path, std::string text)
    : path_(std::move(path)), text_(std::move(text)), lineStarts_{0} {
    for (auto at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
        lineStarts_.push_back(static_cast<std::uint32_t>(at + 1));
    }
}

LineColumn SourceFile::lineColumn(std::uint32_t offset) const {
    const auto next = std::ranges::upper_bound(lineStarts_, offset);
    const auto before = Span{*std::prev(next), offset}.in(text_);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {static_cast<int>(next - lineStarts_.begin()),
            static_cast<int>(std::ranges::count_if(before, startsCharacter)) + 1};
}

Span SourceFile::lineSpan(int line) const {
    const auto index = static_cast<std::size_t>(std::clamp(line, 1, lineCount()));
    auto span =
        Span::between(lineStarts_[index - 1], index < lineStarts_.size() ? lineStarts_[index] - 1 : text_.size());
    if (span.in(text_).ends_with('\r')) {
        --span.end;
    }
    return span;
}

} // namespace matchbook
