#include "lint/spelling.h"

#include "text/strings.h"

#include <algorithm>
#include <array>
#include <bit>

namespace matchbook::lint {
namespace {

constexpr std::size_t longestWord = 96;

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

std::string withoutDigits(std::string text) {
    std::erase_if(text, isDigit);
    return text;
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
    std::string key = spellingKey(alias);
    const std::uint32_t letters = lettersOf(key);
    candidates_.push_back({std::string(name), std::move(key), letters, alias != name});
}

std::optional<std::string> Speller::nearest(std::string_view word) const {
    const std::string key = spellingKey(word);
    if (key.size() > longestWord) {
        return std::nullopt;
    }
    const std::uint32_t letters = lettersOf(key);
    const Candidate* best = nullptr;
    int fewest = 3;
    for (const Candidate& one : candidates_) {
        const std::size_t longer = std::max(key.size(), one.key.size());
        const int allowed = one.isAlias ? 0 : std::min(slipsAllowed(longer), fewest - 1);
        if (std::abs(std::ssize(key) - std::ssize(one.key)) > allowed ||
            std::popcount(letters ^ one.letters) > 2 * allowed || equalsIgnoringCase(word, one.name)) {
            continue;
        }
        // Short words that differ in one letter are mostly different words: Rack and Rank.
        const int slips = editDistance(key, one.key, longer < 6 && names_ == Names::Open ? 2 : 1);
        if (slips <= allowed && slips < fewest && (slips == 0 || withoutDigits(key) != withoutDigits(one.key))) {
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
