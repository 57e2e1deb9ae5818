#include "ads/column.h"

#include <algorithm>
#include <numeric>

namespace matchbook::ads {

Column::Column(classad::Name name, std::vector<classad::Value> packedCells, std::vector<Run> runs, RowIndex rowCount)
    : name_(name),
      cells_(std::make_shared<const Cells>(std::move(packedCells))),
      runs_(std::move(runs)),
      rowCount_(rowCount) {}

Column::Column(classad::Name name, const Column& source, std::vector<Run> runs, RowIndex rowCount)
    : name_(name), cells_(source.cells_), runs_(std::move(runs)), rowCount_(rowCount) {}

Code Column::search(RowIndex row) const {
    // A pool has thousands of columns that one machine alone has, such as one for each GPU. Those are never expanded.
    constexpr std::size_t quickToSearch = 16;
    constexpr RowIndex rowsExpandedInOneSearch = 256;
    if (runs_.size() > quickToSearch &&
        searches_.fetch_add(1, std::memory_order_relaxed) > rowCount_ / rowsExpandedInOneSearch) {
        return (*codes())[row];
    }
    return std::prev(std::ranges::upper_bound(runs_, row, {}, &Run::firstRow))->code;
}

const std::shared_ptr<const Codes>& Column::codes() const {
    std::call_once(expandOnce_, [this] {
        // Filling runs of uneven length is mostly mispredicted branches. Summing up the steps between them has none.
        Codes codes(rowCount_);
        Code previous = 0;
        for (const Run run : std::span(runs_).first(codes.empty() ? 0 : runs_.size())) {
            codes[run.firstRow] += run.code - std::exchange(previous, run.code);
        }
        std::partial_sum(codes.begin(), codes.end(), codes.begin());
        codes_ = std::make_shared<const Codes>(std::move(codes));
        expanded_.store(codes_->data(), std::memory_order_release);
    });
    return codes_;
}

RowSet Column::present() const {
    return RowSet(rowCount_, true) - rowsWith(absent);
}

RowSet Column::rowsWith(Code code) const {
    RowSet rows(rowCount_);
    forEachRun([&](RowIndex begin, RowIndex end, Code held) {
        if (held == code) {
            rows.insertRange(begin, end);
        }
    });
    return rows;
}

} // namespace matchbook::ads
