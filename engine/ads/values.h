#pragma once

#include "ads/column.h"

#include <array>
#include <functional>

namespace matchbook::ads {

struct ValueCount {
    classad::Value value;
    RowIndex count;
};

// Up to here, a set for each value is cheaper to combine than a code for each row.
constexpr std::size_t maxSets = 8;

/// An expression's value on every row of a table: a few values with a set of rows each, or many with a code a row.
class Values {
public:
    Values(const classad::Value& everywhere, RowIndex rowCount);
    /// The sets divide the rows among the values.
    Values(std::vector<classad::Value> values, std::vector<RowSet> rows, RowIndex rowCount);
    Values(std::shared_ptr<const std::vector<classad::Value>> values, std::shared_ptr<const Codes> codes);

    RowIndex size() const { return rowCount_; }
    const classad::Value& operator[](RowIndex row) const;
    /// The rows on which a policy holds: true, or a number other than zero.
    RowSet whereTrue() const;
    RowSet where(const std::function<bool(const classad::Value&)>& test) const;
    /// Each distinct value that occurs, once.
    std::vector<ValueCount> counts() const;
    std::vector<ValueCount> counts(const RowSet& among) const;

    /// Indexed as `dictionary`.
    std::vector<RowIndex> countsByEntry(const RowSet& among) const;

    /// May hold duplicates, and values that no row has.
    const std::vector<classad::Value>& dictionary() const { return *values_; }
    bool isConstant() const { return values_->size() == 1; }
    /// One set for each entry of the dictionary, or none if there are codes instead or it is constant.
    const std::vector<RowSet>& sets() const { return sets_; }
    /// Indexes into the dictionary, made from the sets if need be.
    std::shared_ptr<const Codes> codes() const;

private:
    std::shared_ptr<const std::vector<classad::Value>> values_;
    std::vector<RowSet> sets_;
    std::shared_ptr<const Codes> codes_;
    RowIndex rowCount_;
};

using ValuesPtr = std::shared_ptr<const Values>;

/// Collects the value of each code in turn. Most results take only a few values, and then never fill a dictionary.
class DictionaryBuilder {
public:
    explicit DictionaryBuilder(std::size_t expectedCodes) { indexes_.reserve(expectedCodes); }

    void add(classad::Value value) {
        // Which truth value comes next cannot be predicted, so it is looked up and not searched for.
        if (value.is(classad::Type::Boolean)) {
            if (const std::uint8_t index = indexOfTruth_[value.asBoolean() ? 1 : 0]; index < few_.size()) {
                indexes_.push_back(index);
                return;
            }
        }
        addOther(std::move(value));
    }
    Values finish(std::shared_ptr<const Codes> codes);

private:
    void addOther(classad::Value value);

    std::vector<classad::Value> few_;
    std::array<std::uint8_t, 2> indexOfTruth_{maxSets, maxSets};
    std::vector<std::uint8_t> indexes_;
    std::vector<classad::Value> many_;
};

} // namespace matchbook::ads
