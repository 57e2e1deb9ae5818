#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matchbook::lint {

/// Finds the name that a misspelt word was meant to be. Letter case and underscores make no difference.
class Speller {
public:
    /// Whether other names than those added are in use. If so, short words need a closer likeness.
    enum class Names : std::uint8_t { Open, Closed };

    explicit Speller(Names names = Names::Open) : names_(names) {}

    void add(std::string_view name) { addAlias(name, name); }
    /// Also suggests `name` for a word that is spelt just like `alias`.
    void addAlias(std::string_view alias, std::string_view name);

    /// A name that is a slip or two of the keyboard away. Never the word itself, nor one that differs only in digits.
    std::optional<std::string> nearest(std::string_view word) const;
    /// A name with the same parts between underscores, but for their order, one abbreviation or one missing part.
    std::optional<std::string> nearestByParts(std::string_view word) const;

private:
    struct Candidate {
        std::string name;
        std::string key;
        std::uint32_t letters;
        bool isAlias;
    };
    using Order = std::multimap<std::string, std::size_t>;

    std::vector<std::size_t> shortlist(const std::string& key) const;

    Names names_;
    std::vector<Candidate> candidates_;
    /// The candidates by their keys, read forwards and backwards. Empty while they are few.
    Order byHead_;
    Order byTail_;
};

} // namespace matchbook::lint
