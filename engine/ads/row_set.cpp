#include "ads/row_set.h"

#include <algorithm>
#include <functional>

namespace matchbook::ads {

RowSet::RowSet(RowIndex rowCount, bool full)
    : words_((rowCount + wordBits - 1) / wordBits, full ? ~std::uint64_t{0} : 0) {
    if (full && rowCount % wordBits != 0) {
        words_.back() >>= wordBits - rowCount % wordBits;
    }
}

void RowSet::insertRange(RowIndex begin, RowIndex end) {
    while (begin < end) {
        const RowIndex count = std::min(end - begin, wordBits - begin % wordBits);
        words_[begin / wordBits] |= ~std::uint64_t{0} >> (wordBits - count) << begin % wordBits;
        begin += count;
    }
}

RowIndex RowSet::count() const {
    RowIndex total = 0;
    for (const std::uint64_t word : words_) {
        total += static_cast<RowIndex>(std::popcount(word));
    }
    return total;
}

bool RowSet::intersects(const RowSet& other) const {
    return !std::ranges::equal(words_, other.words_, [](auto left, auto right) { return (left & right) == 0; });
}

std::vector<RowIndex> RowSet::toVector() const {
    std::vector<RowIndex> rows;
    rows.reserve(count());
    forEach([&](RowIndex row) { rows.push_back(row); });
    return rows;
}

RowSet& RowSet::operator&=(const RowSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and<>());
    return *this;
}

RowSet& RowSet::operator|=(const RowSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or<>());
    return *this;
}

RowSet& RowSet::operator-=(const RowSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), [](auto kept, auto gone) { return kept & ~gone; });
    return *this;
}

} // namespace matchbook::ads
