#include "ads/column.h"

#include <algorithm>

namespace matchbook::ads {

Column::Column(classad::Name name, std::vector<classad::Expression> cells, std::vector<Run> runs, RowIndex rowCount)
    : name_(name),
      cells_(std::make_shared<const std::vector<classad::Expression>>(std::move(cells))),
      runs_(std::move(runs)),
      rowCount_(rowCount) {}

Column::Column(const Column& source, std::vector<Run> runs, RowIndex rowCount)
    : name_(source.name_), cells_(source.cells_), runs_(std::move(runs)), rowCount_(rowCount) {}

Code Column::code(RowIndex row) const {
    if (const Code* expanded = expanded_.load(std::memory_order_acquire)) {
        return expanded[row];
    }
    return std::prev(std::ranges::upper_bound(runs_, row, {}, &Run::firstRow))->code;
}

const std::shared_ptr<const Codes>& Column::codes() const {
    std::call_once(expandOnce_, [this] {
        Codes codes(rowCount_);
        forEachRun([&](RowIndex begin, RowIndex end, Code code) {
            std::fill(codes.begin() + begin, codes.begin() + end, code);
        });
        codes_ = std::make_shared<const Codes>(std::move(codes));
        expanded_.store(codes_->data(), std::memory_order_release);
    });
    return codes_;
}

bool Column::calls(classad::Name function) const {
    std::call_once(listCallsOnce_, [this] {
        for (const classad::Expression& cell : cells()) {
            cell.forEachNode([this](const classad::Expression& node) {
                if (node.is(classad::Kind::Call) && std::ranges::find(called_, node.name()) == called_.end()) {
                    called_.push_back(node.name());
                }
            });
        }
    });
    return std::ranges::find(called_, function) != called_.end();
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
