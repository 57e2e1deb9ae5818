#include "ads/values.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace matchbook::ads {

using classad::Value;

Values::Values(const Value& everywhere, RowIndex rowCount)
    : values_(std::make_shared<const std::vector<Value>>(1, everywhere)), rowCount_(rowCount) {}

Values::Values(std::vector<Value> values, std::vector<RowSet> rows, RowIndex rowCount) : rowCount_(rowCount) {
    std::vector<Value> distinct;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (rows[index].empty()) {
            continue;
        }
        if (const auto equal = std::ranges::find(distinct, values[index]); equal != distinct.end()) {
            sets_[static_cast<std::size_t>(equal - distinct.begin())] |= rows[index];
        } else {
            distinct.push_back(std::move(values[index]));
            sets_.push_back(std::move(rows[index]));
        }
    }
    if (distinct.size() > maxSets) {
        codes_ = codes();
    }
    if (distinct.size() > maxSets || distinct.size() <= 1) {
        distinct.resize(std::max<std::size_t>(distinct.size(), 1));
        sets_.clear();
    }
    values_ = std::make_shared<const std::vector<Value>>(std::move(distinct));
}

Values::Values(std::shared_ptr<const std::vector<Value>> values, std::shared_ptr<const Codes> codes)
    : values_(std::move(values)), codes_(std::move(codes)), rowCount_(static_cast<RowIndex>(codes_->size())) {}

const Value& Values::operator[](RowIndex row) const {
    if (codes_) {
        return dictionary()[(*codes_)[row]];
    }
    std::size_t index = 0;
    while (index + 1 < sets_.size() && !sets_[index].contains(row)) {
        ++index;
    }
    return dictionary()[index];
}

RowSet Values::whereTrue() const {
    return where(&Value::isTrue);
}

RowSet Values::where(const std::function<bool(const Value&)>& test) const {
    if (codes_) {
        std::vector<std::uint8_t> passes(dictionary().size());
        std::ranges::transform(dictionary(), passes.begin(), test);
        return RowSet::where(rowCount_, [&](RowIndex row) { return passes[(*codes_)[row]] != 0; });
    }
    RowSet rows(rowCount_, isConstant() && test(dictionary().front()));
    for (std::size_t index = 0; index < sets_.size(); ++index) {
        if (test(dictionary()[index])) {
            rows |= sets_[index];
        }
    }
    return rows;
}

std::vector<ValueCount> Values::counts() const {
    return counts(RowSet(rowCount_, true));
}

std::vector<RowIndex> Values::countsByEntry(const RowSet& among) const {
    std::vector<RowIndex> rowsOfCode(dictionary().size());
    if (codes_) {
        among.forEach([&](RowIndex row) { ++rowsOfCode[(*codes_)[row]]; });
    } else {
        for (std::size_t index = 0; index < dictionary().size(); ++index) {
            rowsOfCode[index] = isConstant() ? among.count() : (sets_[index] & among).count();
        }
    }
    return rowsOfCode;
}

std::vector<ValueCount> Values::counts(const RowSet& among) const {
    const std::vector<RowIndex> rowsOfCode = countsByEntry(among);
    std::vector<ValueCount> result;
    absl::flat_hash_map<Value, std::size_t> indexByValue(dictionary().size());
    for (std::size_t code = 0; code < dictionary().size(); ++code) {
        if (rowsOfCode[code] > 0) {
            const auto [place, isNew] = indexByValue.try_emplace(dictionary()[code], result.size());
            (isNew ? result.emplace_back(ValueCount{dictionary()[code], 0}) : result[place->second]).count +=
                rowsOfCode[code];
        }
    }
    return result;
}

std::shared_ptr<const Codes> Values::codes() const {
    if (codes_) {
        return codes_;
    }
    Codes codes(rowCount_);
    for (Code code = 1; code < sets_.size(); ++code) {
        sets_[code].forEach([&](RowIndex row) { codes[row] = code; });
    }
    return std::make_shared<const Codes>(std::move(codes));
}

void DictionaryBuilder::addOther(Value value) {
    if (const auto known = std::ranges::find(few_, value); known != few_.end()) {
        indexes_.push_back(static_cast<std::uint8_t>(known - few_.begin()));
        return;
    }
    if (many_.empty() && few_.size() < maxSets) {
        indexes_.push_back(static_cast<std::uint8_t>(few_.size()));
        if (value.is(classad::Type::Boolean)) {
            indexOfTruth_[value.asBoolean() ? 1 : 0] = indexes_.back();
        }
        few_.push_back(std::move(value));
        return;
    }
    many_.reserve(indexes_.capacity());
    for (const std::uint8_t index : std::exchange(indexes_, {})) {
        many_.push_back(few_[index]);
    }
    few_.clear();
    many_.push_back(std::move(value));
}

Values DictionaryBuilder::finish(std::shared_ptr<const Codes> codes) {
    if (!many_.empty()) {
        return {std::make_shared<const std::vector<Value>>(std::move(many_)), std::move(codes)};
    }
    const auto rowCount = static_cast<RowIndex>(codes->size());
    std::vector<RowSet> sets{RowSet(rowCount, true)};
    for (std::size_t set = 1; set < few_.size(); ++set) {
        sets.push_back(RowSet::where(rowCount, [set, index = indexes_.data(), code = codes->data()](RowIndex row) {
            return index[code[row]] == set;
        }));
        sets.front() -= sets.back();
    }
    return {std::move(few_), std::move(sets), rowCount};
}

} // namespace matchbook::ads
