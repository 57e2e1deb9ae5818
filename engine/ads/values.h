#pragma once

#include "ads/column.h"

#include <functional>

namespace matchbook::ads {

struct ValueCount {
    classad::Value value;
    RowIndex count;
};

/// An expression's value on every row of a table: a few values with a set of rows each, or many with a code a row.
class Values {
public:
    Values(classad::Value everywhere, RowIndex rowCount);
    /// The sets divide the rows among the values.
    Values(std::vector<classad::Value> values, std::vector<RowSet> rows, RowIndex rowCount);
    Values(std::vector<classad::Value> values, std::shared_ptr<const Codes> codes);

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
    const std::vector<classad::Value>& dictionary() const { return values_; }
    bool isConstant() const { return values_.size() == 1; }
    /// One set for each entry of the dictionary, or none if there are codes instead or it is constant.
    const std::vector<RowSet>& sets() const { return sets_; }
    /// Indexes into the dictionary, made from the sets if need be.
    std::shared_ptr<const Codes> codes() const;

private:
    void mergeEqualSets(std::vector<classad::Value> values, std::vector<RowSet> rows);

    std::vector<classad::Value> values_;
    std::vector<RowSet> sets_;
    std::shared_ptr<const Codes> codes_;
    RowIndex rowCount_;
};

using ValuesPtr = std::shared_ptr<const Values>;

/// Calls `rule` once for each combination of the operands' values, or once a row where nearly all rows differ.
Values combine(std::span<const ValuesPtr> operands,
               const std::function<classad::Value(std::span<const classad::Value>)>& rule);

} // namespace matchbook::ads
