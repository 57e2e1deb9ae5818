#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace matchbook {

/// A half-open range of bytes in some text.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    static Span between(std::size_t begin, std::size_t end) {
        return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
    }
    std::uint32_t size() const { return end - begin; }
    bool contains(std::uint32_t offset) const { return begin <= offset && offset < end; }
    std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
    auto operator<=>(const Span&) const = default;
};

/// Both count from 1; the column counts characters, not bytes.
struct LineColumn {
    int line = 1;
    int column = 1;
    bool operator==(const LineColumn&) const = default;
};

/// The bytes of one file as they were read or typed.
class SourceFile {
public:
    SourceFile(std::string path, std::string text);

    const std::string& path() const { return path_; }
    const std::string& text() const { return text_; }
    int lineCount() const { return static_cast<int>(lineStarts_.size()); }
    LineColumn lineColumn(std::uint32_t offset) const;
    /// Without the line's ending.
    Span lineSpan(int line) const;

private:
    std::string path_;
    std::string text_;
    std::vector<std::uint32_t> lineStarts_;
};

using SourceFilePtr = std::shared_ptr<const SourceFile>;

inline SourceFilePtr makeSource(std::string path, std::string text) {
    return std::make_shared<const SourceFile>(std::move(path), std::move(text));
}

struct Location {
    SourceFilePtr file{};
    Span span{};

    bool operator==(const Location&) const = default;
};

} // namespace matchbook
