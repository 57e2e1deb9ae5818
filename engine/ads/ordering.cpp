#include "ads/ordering.h"

#include <algorithm>

namespace matchbook::ads {

std::optional<Ordering> Ordering::of(const Values& values) {
    constexpr std::size_t prefixCount = 32;
    Ordering order;
    order.rowCount_ = values.size();
    for (RowIndex row = 0; row < values.size(); ++row) {
        if (const classad::Value& value = values[row]; value.is(classad::Type::Integer)) {
            order.sorted_.emplace_back(value.asInteger(), row);
        } else if (!value.isUndefined()) {
            return std::nullopt;
        }
    }
    if (order.sorted_.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(order.sorted_, {}, &Entry::first);
    order.stride_ = order.sorted_.size() / prefixCount + 1;
    order.defined_ = RowSet(order.rowCount_);
    for (std::size_t index = 0; index < order.sorted_.size(); ++index) {
        if (index % order.stride_ == 0) {
            order.prefixes_.push_back(order.defined_);
        }
        order.defined_.insert(order.sorted_[index].second);
    }
    order.prefixes_.push_back(order.defined_);
    return order;
}

Values Ordering::divide(const std::function<classad::Value(const classad::Value&)>& compare) const {
    const auto answerFor = [&](const Entry& entry) { return compare(classad::Value::integer(entry.first)); };
    const classad::Value first = answerFor(sorted_.front());
    const auto turn =
        std::ranges::partition_point(sorted_, [&](const Entry& entry) { return answerFor(entry) == first; });
    const auto count = static_cast<std::size_t>(turn - sorted_.begin());
    RowSet before = prefixes_[count / stride_];
    for (std::size_t index = count / stride_ * stride_; index < count; ++index) {
        before.insert(sorted_[index].second);
    }
    RowSet after = defined_ - before;
    return {{first, answerFor(sorted_.back()), compare({})},
            {std::move(before), std::move(after), RowSet(rowCount_, true) - defined_},
            rowCount_};
}

} // namespace matchbook::ads
