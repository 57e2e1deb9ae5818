#pragma once

#include "ads/table.h"

#include <deque>

namespace matchbook::ads {

/// Fills one column, in rising order of rows.
class ColumnBuilder {
public:
    explicit ColumnBuilder(classad::Name name) : name_(name) {}

    classad::Name name() const { return name_; }
    Code intern(classad::Expression expression) { return internPacked(Cells::pack(std::move(expression))); }
    Code internPacked(classad::Value cell);
    bool hasSet(RowIndex row) const { return nextRow_ > row; }
    /// The last row set may be set again.
    void set(RowIndex row, Code code) {
        if (row == nextRow_ && code == lastCode_) {
            ++nextRow_;
        } else {
            setRange(row, row + 1, code);
        }
    }
    void setRange(RowIndex begin, RowIndex end, Code code);
    /// Copies another column, with its first row at `shift`.
    void append(const Column& column, RowIndex shift);
    ColumnPtr finish(RowIndex rowCount);

private:
    void startRun(RowIndex row, Code code);
    void growIndex();

    RowIndex nextRow_ = 0;
    Code lastCode_ = Column::absent;
    classad::Name name_;
    std::vector<Column::Run> runs_{{0, Column::absent}};
    std::vector<classad::Value> cells_{1};
    /// Open addressing over `cells_`. With each hash kept, growing touches no cell, which halves the time to load.
    struct Slot {
        std::uint32_t hash = 0;
        Code code = Column::absent;
    };
    std::vector<Slot> index_;
};

/// Fills a table, ad by ad.
class TableBuilder {
public:
    /// The reference stays valid.
    ColumnBuilder& column(classad::Name name);
    RowIndex rowCount() const { return static_cast<RowIndex>(layout_.shapeOfRow.size()); }
    bool rowIsEmpty() const { return shape_.empty(); }

    /// False if the row had the attribute already, which is then replaced.
    bool set(ColumnBuilder& column, Code code) {
        const bool isNew = !column.hasSet(rowCount());
        if (isNew) {
            shape_.push_back(column.name());
        }
        column.set(rowCount(), code);
        return isNew;
    }
    void endRow(Origin origin = {});
    void add(const classad::Ad& ad);
    void append(const Table& table, int lineShift = 0);
    TablePtr finish();

private:
    std::uint32_t internShape(const std::vector<classad::Name>& shape);

    std::deque<ColumnBuilder> columns_;
    absl::flat_hash_map<classad::Name, ColumnBuilder*> columnByName_;
    Table::Layout layout_;
    std::vector<classad::Name> shape_;
    absl::flat_hash_map<std::vector<classad::Name>, std::uint32_t> indexByShape_;
};

} // namespace matchbook::ads
