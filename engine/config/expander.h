#pragma once

#include "config/macro_table.h"

#include <absl/container/node_hash_map.h>

namespace matchbook::config {

/// Replaces macros by their values. It remembers them, so it must not outlive a change of the table or the variables.
class Expander {
public:
    static constexpr std::size_t maxDepth = 500;
    /// Macros replaced for one value, counting those within macros.
    static constexpr std::size_t maxSubstitutions = 100'000;

    /// Macros that come before the table's, such as `$(Process)`. Nothing for a name that is not one of them.
    /// `$ENV(NAME)` is asked for as "$NAME"; the environment that Matchbook itself runs in is never read.
    using Variables = std::function<std::optional<std::string>(std::string_view name)>;

    struct Plain {
        std::string text{};
        std::shared_ptr<const Diagnostic> fault{};
    };

    explicit Expander(const MacroTable& table, Variables variables = {}, std::uint64_t randomSeed = 0)
        : table_(table), variables_(std::move(variables)), randomSeed_(randomSeed) {}

    /// Quicker than `mapped`, for where the places do not matter.
    Plain plain(const Definition& definition);
    Plain plain(const MappedText& text);
    Expansion mapped(const Definition& definition);
    Expansion mapped(const MappedText& text);

    /// Every definition that has been expanded.
    std::vector<const Definition*> used() const;
    /// Whether a variable or a random function had a part in anything expanded so far.
    bool varies() const { return varies_; }

private:
    struct Known {
        Plain value{};
        std::size_t substitutions = 0;
        std::size_t depth = 0;
        bool inProgress = true;
    };
    /// A text being expanded, and the reference in it that is being followed.
    struct Frame {
        const Definition* definition = nullptr;
        const MappedText* written = nullptr;
        std::string following{};
        std::size_t substitutions = 0;
        std::size_t depth = 0;
    };
    struct Failure {
        std::shared_ptr<const Diagnostic> fault;
    };

    Known expandFrame(Frame frame, std::string text);
    const std::string& valueOf(const Definition& definition);
    std::optional<std::string> argument(std::string_view name);
    std::optional<std::string> variable(std::string_view name);
    const Definition* nonEmpty(std::string_view name) const;
    std::string replacement(const Reference& reference, std::string_view text);
    MappedText map(MappedText text);
    [[noreturn]] void fail(const char* rule, QString message) const;
    [[noreturn]] void failOnCycle(const Definition& repeated) const;

    const MacroTable& table_;
    Variables variables_;
    std::uint64_t randomSeed_;
    absl::node_hash_map<const Definition*, Known> known_;
    std::vector<Frame> frames_;
    bool varies_ = false;
};

} // namespace matchbook::config
