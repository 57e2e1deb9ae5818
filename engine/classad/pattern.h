#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matchbook::classad {

struct PatternMatch {
    std::size_t begin = 0;
    std::size_t end = 0;
    /// The whole match, then each group up to the last one that matched.
    std::vector<std::string_view> groups;

    std::string_view group(std::size_t index) const { return index < groups.size() ? groups[index] : ""; }
    /// `text` with \0 to \9 filled in. Nothing if it names a group past the last.
    /// Once the result is longer than `limit`, further groups are left out.
    std::optional<std::string> fill(std::string_view text, std::size_t limit = std::string::npos) const;
};

/// A regular expression as HTCondor reads them: PCRE2, on bytes.
class Pattern {
public:
    /// Of the `options`, the letters i, m, s and x count.
    explicit Pattern(std::string_view text, std::string_view options = {});
    /// From a small cache for this thread. Valid until the next call.
    static const Pattern& cached(std::string_view text, std::string_view options = {});

    /// A measure of the backtracking on this thread so far. Ordinary matches add nothing to it.
    static std::uint64_t workDone();

    /// Empty if the pattern compiled.
    const std::string& error() const { return error_; }
    bool matches(std::string_view subject) const;
    std::optional<PatternMatch> search(std::string_view subject, std::size_t from = 0) const;

private:
    int run(std::string_view subject, std::size_t from) const;

    std::shared_ptr<void> code_;
    std::string error_;
};

} // namespace matchbook::classad
