#pragma once

#include "ads/cells.h"
#include "ads/row_set.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace matchbook::ads {

using Codes = std::vector<Code>;

/// One attribute across a table: each distinct expression once, and which rows hold it.
/// Rows are stored as runs, so a constant or a rare attribute costs almost nothing.
class Column : public std::enable_shared_from_this<Column> {
public:
    /// The code of rows that lack the attribute. Its cell is a placeholder.
    static constexpr Code absent = 0;

    struct Run {
        RowIndex firstRow;
        Code code;
    };

    /// The first run starts at row 0, and the first cell is the placeholder. A cell may be one that no row has.
    Column(classad::Name name, std::vector<classad::Value> packedCells, std::vector<Run> runs, RowIndex rowCount);
    /// Over the cells of `source`.
    Column(classad::Name name, const Column& source, std::vector<Run> runs, RowIndex rowCount);

    classad::Name name() const { return name_; }
    const std::vector<classad::Expression>& cells() const { return cells_->expressions(); }
    const Cells& packedCells() const { return *cells_; }
    const std::vector<Run>& runs() const { return runs_; }
    Code code(RowIndex row) const {
        const Code* expanded = expanded_.load(std::memory_order_acquire);
        return expanded != nullptr ? expanded[row] : search(row);
    }
    /// Null if the row lacks the attribute.
    const classad::Expression* at(RowIndex row) const {
        const Code found = code(row);
        return found == absent ? nullptr : &cells()[found];
    }
    /// A code for each row. Made on first use or after many searches, and `code` then needs no search.
    const std::shared_ptr<const Codes>& codes() const;

    bool isInEveryRow() const { return isInEveryRow_; }
    RowSet present() const;
    RowSet rowsWith(Code code) const;
    RowIndex rowCount() const { return rowCount_; }

    template <typename Visit>
    void forEachRun(const Visit& visit) const {
        for (std::size_t index = 0; index < runs_.size(); ++index) {
            visit(runs_[index].firstRow, index + 1 < runs_.size() ? runs_[index + 1].firstRow : rowCount_,
                  runs_[index].code);
        }
    }

private:
    Code search(RowIndex row) const;

    classad::Name name_;
    std::shared_ptr<const Cells> cells_;
    std::vector<Run> runs_;
    RowIndex rowCount_;
    bool isInEveryRow_ = std::ranges::find(runs_, absent, &Run::code) == runs_.end();

    mutable std::atomic<RowIndex> searches_{0};
    mutable std::once_flag expandOnce_;
    mutable std::shared_ptr<const Codes> codes_;
    mutable std::atomic<const Code*> expanded_{nullptr};
};

using ColumnPtr = std::shared_ptr<const Column>;

} // namespace matchbook::ads
