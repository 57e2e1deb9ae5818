#pragma once

#include "ads/values.h"

namespace matchbook::ads {

/// Rows in the order of their integer values. Nearly every job compares its own size with a slot's `Disk`, and the
/// answer is always those before some point in that order, or those after it.
class Ordering {
public:
    /// Nothing unless each value is an integer or undefined.
    static std::optional<Ordering> of(const Values& values);

    /// `compare` changes its answer at most once as integers rise.
    Values divide(const std::function<classad::Value(const classad::Value&)>& compare) const;
    std::size_t bytes() const { return sorted_.size() * sizeof(Entry) + prefixes_.size() * rowCount_ / 8; }

private:
    using Entry = std::pair<std::int64_t, RowIndex>;

    RowIndex rowCount_ = 0;
    std::vector<Entry> sorted_;
    /// The first `stride_` rows, the first twice as many, and so on from none.
    std::vector<RowSet> prefixes_;
    std::size_t stride_ = 1;
    RowSet defined_;
};

} // namespace matchbook::ads
