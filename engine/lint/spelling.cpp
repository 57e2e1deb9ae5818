#include "lint/spelling.h"

#include "text/strings.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <ranges>

namespace matchbook::lint {
namespace {

constexpr std::size_t longestWord = 96;
/// Up to this many names, a word is compared with each. HTCondor's own knobs are fewer.
constexpr std::size_t fewNames = 3000;
constexpr int neighboursEachWay = 12;

std::string backwards(std::string_view key) {
    return {key.rbegin(), key.rend()};
}

std::string spellingKey(std::string_view word) {
    std::string key = toLower(word);
    std::erase(key, '_');
    return key;
}

std::uint32_t lettersOf(std::string_view key) {
    std::uint32_t letters = 0;
    for (const char byte : key) {
        letters |= 1U << static_cast<unsigned>(isLetter(byte) ? byte - 'a' : 26);
    }
    return letters;
}

bool differsOnlyInDigits(std::string_view left, std::string_view right) {
    const auto withoutDigits = std::views::filter([](char byte) { return !isDigit(byte); });
    return std::ranges::equal(left | withoutDigits, right | withoutDigits);
}

/// Insertions, deletions and swaps of neighbours cost 1.
int editDistance(std::string_view left, std::string_view right, int replacementCost) {
    std::array<std::array<int, longestWord + 3>, 3> rows{};
    for (std::size_t i = 0; i <= left.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        for (std::size_t j = 0; j <= right.size(); ++j) {
            if (i == 0 || j == 0) {
                row[j] = static_cast<int>(i + j);
                continue;
            }
            const int replaced = above[j - 1] + (left[i - 1] == right[j - 1] ? 0 : replacementCost);
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[left.size() % 3][right.size()];
}

int slipsAllowed(std::size_t length) {
    return length < 4 ? 0 : length < 11 ? 1 : 2;
}

bool abbreviates(std::string_view one, std::string_view other) {
    const std::size_t shared = std::min(one.size(), other.size());
    return shared >= 3 && equalsIgnoringCase(one.substr(0, shared), other.substr(0, shared));
}

/// How many of the name's parts the word lacks. Nothing if the word has a part that the name does not.
std::optional<std::size_t> partsMissing(const std::vector<std::string_view>& word, std::vector<std::string_view> name) {
    for (const std::string_view part : word) {
        const auto found = std::ranges::find_if(
            name, [&](std::string_view other) { return equalsIgnoringCase(part, other) || abbreviates(part, other); });
        if (found == name.end()) {
            return std::nullopt;
        }
        name.erase(found);
    }
    return name.size();
}

} // namespace

void Speller::addAlias(std::string_view alias, std::string_view name) {
    if (alias.size() > longestWord) {
        return;
    }
    std::string key = spellingKey(alias);
    const std::uint32_t letters = lettersOf(key);
    candidates_.push_back({std::string(name), std::move(key), letters, alias != name});
    for (std::size_t index = byHead_.size(); candidates_.size() > fewNames && index < candidates_.size(); ++index) {
        byHead_.emplace(candidates_[index].key, index);
        byTail_.emplace(backwards(candidates_[index].key), index);
    }
}

/// A slip leaves one end of a word whole, so among many names it is enough to try those that sort beside it.
std::vector<std::size_t> Speller::shortlist(const std::string& key) const {
    std::vector<std::size_t> indices(byHead_.empty() ? candidates_.size() : 0);
    std::iota(indices.begin(), indices.end(), 0);
    for (const auto& [order, sought] : {std::pair(&byHead_, key), {&byTail_, backwards(key)}}) {
        auto first = order->lower_bound(sought);
        auto last = first;
        std::ranges::advance(first, -neighboursEachWay, order->begin());
        std::ranges::advance(last, neighboursEachWay, order->end());
        std::transform(first, last, std::back_inserter(indices), [](const auto& entry) { return entry.second; });
    }
    return indices;
}

std::optional<std::string> Speller::nearest(std::string_view word) const {
    const std::string key = spellingKey(word);
    if (key.size() > longestWord) {
        return std::nullopt;
    }
    const std::uint32_t letters = lettersOf(key);
    const Candidate* best = nullptr;
    int fewest = 3;
    for (const std::size_t index : shortlist(key)) {
        const Candidate& one = candidates_[index];
        const std::size_t longer = std::max(key.size(), one.key.size());
        const int allowed = one.isAlias ? 0 : std::min(slipsAllowed(longer), fewest - 1);
        if (std::abs(std::ssize(key) - std::ssize(one.key)) > allowed ||
            std::popcount(letters ^ one.letters) > 2 * allowed || equalsIgnoringCase(word, one.name)) {
            continue;
        }
        if (key != one.key && differsOnlyInDigits(key, one.key)) {
            continue;
        }
        // Short words that differ in one letter are mostly different words: Rack and Rank.
        const int slips = editDistance(key, one.key, longer < 6 && names_ == Names::Open ? 2 : 1);
        if (slips <= allowed && slips < fewest) {
            best = &one;
            fewest = slips;
        }
    }
    return best != nullptr ? std::optional(best->name) : std::nullopt;
}

std::optional<std::string> Speller::nearestByParts(std::string_view word) const {
    const std::vector<std::string_view> parts = splitList(word, "_");
    std::uint32_t needed = 0;
    for (const std::string_view part : parts) {
        needed |= lettersOf(toLower(part.substr(0, 3)));
    }
    std::optional<std::string> best;
    for (const Candidate& one : candidates_) {
        if (parts.size() < 2 || one.isAlias || (needed & ~one.letters) != 0) {
            continue;
        }
        const auto missing = partsMissing(parts, splitList(one.name, "_"));
        if (missing == 0U) {
            return one.name;
        }
        if (missing == 1U && !best) {
            best = one.name;
        }
    }
    return best;
}

} // namespace matchbook::lint
