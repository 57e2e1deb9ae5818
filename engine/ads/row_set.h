#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace matchbook::ads {

using RowIndex = std::uint32_t;

/// Some of a table's rows, a bit each.
class RowSet {
public:
    RowSet() = default;
    explicit RowSet(RowIndex rowCount, bool full = false);

    /// The rows for which `test` holds.
    template <typename Test>
    static RowSet where(RowIndex rowCount, const Test& test) {
        RowSet result(rowCount);
        for (RowIndex first = 0; first < rowCount; first += wordBits) {
            std::uint64_t word = 0;
            for (RowIndex row = std::min(first + wordBits, rowCount); row-- > first;) {
                word = word << 1U | static_cast<std::uint64_t>(test(row));
            }
            result.words_[first / wordBits] = word;
        }
        return result;
    }

    bool contains(RowIndex row) const { return (words_[row / wordBits] >> row % wordBits & 1U) != 0; }
    void insert(RowIndex row) { words_[row / wordBits] |= std::uint64_t{1} << row % wordBits; }
    void erase(RowIndex row) { words_[row / wordBits] &= ~(std::uint64_t{1} << row % wordBits); }
    void insertRange(RowIndex begin, RowIndex end);
    RowIndex count() const;
    bool empty() const { return !first(); }
    std::optional<RowIndex> first(RowIndex from = 0) const {
        std::uint64_t wanted = ~std::uint64_t{0} << from % wordBits;
        for (RowIndex index = from / wordBits; index < words_.size(); ++index, wanted = ~std::uint64_t{0}) {
            if (const std::uint64_t word = words_[index] & wanted; word != 0) {
                return index * wordBits + static_cast<RowIndex>(std::countr_zero(word));
            }
        }
        return std::nullopt;
    }
    bool intersects(const RowSet& other) const;
    std::vector<RowIndex> toVector() const;

    RowSet& operator&=(const RowSet& other);
    RowSet& operator|=(const RowSet& other);
    RowSet& operator-=(const RowSet& other);
    friend RowSet operator&(RowSet left, const RowSet& right) { return std::move(left &= right); }
    friend RowSet operator|(RowSet left, const RowSet& right) { return std::move(left |= right); }
    friend RowSet operator-(RowSet left, const RowSet& right) { return std::move(left -= right); }
    bool operator==(const RowSet&) const = default;

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                visit(static_cast<RowIndex>(index * wordBits) + static_cast<RowIndex>(std::countr_zero(word)));
            }
        }
    }

private:
    static constexpr RowIndex wordBits = 64;
    std::vector<std::uint64_t> words_;
};

} // namespace matchbook::ads
