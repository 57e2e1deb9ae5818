#include "ads/builder.h"

#include "text/parallel.h"

namespace matchbook::ads {

Code ColumnBuilder::internPacked(classad::Value cell) {
    if (cells_.size() * 3 > index_.size() * 2) {
        growIndex();
    }
    const auto hash = static_cast<std::uint32_t>(absl::Hash<classad::Value>()(cell));
    for (std::size_t at = hash;; ++at) {
        Slot& slot = index_[at & (index_.size() - 1)];
        if (slot.code == Column::absent) {
            slot = {hash, static_cast<Code>(cells_.size())};
            cells_.push_back(std::move(cell));
            return slot.code;
        }
        if (slot.hash == hash && cells_[slot.code] == cell) {
            return slot.code;
        }
    }
}

void ColumnBuilder::growIndex() {
    for (const Slot slot : std::exchange(index_, std::vector<Slot>(std::max<std::size_t>(8, index_.size() * 2)))) {
        if (slot.code != Column::absent) {
            std::size_t at = slot.hash;
            while (index_[at & (index_.size() - 1)].code != Column::absent) {
                ++at;
            }
            index_[at & (index_.size() - 1)] = slot;
        }
    }
}

void ColumnBuilder::startRun(RowIndex row, Code code) {
    if (runs_.back().firstRow == row) {
        runs_.back().code = code;
    } else if (code != lastCode_) {
        runs_.push_back({row, code});
    }
    lastCode_ = code;
}

void ColumnBuilder::setRange(RowIndex begin, RowIndex end, Code code) {
    // An empty table's one run would otherwise begin past the last row.
    if (begin == end) {
        return;
    }
    if (begin > nextRow_) {
        startRun(nextRow_, Column::absent);
    }
    startRun(begin, code);
    nextRow_ = end;
}

void ColumnBuilder::append(const Column& column, RowIndex shift) {
    Codes codes{Column::absent};
    for (const classad::Value& cell : std::span(column.packedCells().packed()).subspan(1)) {
        codes.push_back(internPacked(cell));
    }
    column.forEachRun(
        [&](RowIndex begin, RowIndex end, Code code) { setRange(begin + shift, end + shift, codes[code]); });
}

ColumnPtr ColumnBuilder::finish(RowIndex rowCount) {
    if (nextRow_ < rowCount) {
        startRun(nextRow_, Column::absent);
    }
    index_ = std::vector<Slot>();
    return std::make_shared<const Column>(name_, std::move(cells_), std::move(runs_), rowCount);
}

ColumnBuilder& TableBuilder::column(classad::Name name) {
    ColumnBuilder*& found = columnByName_[name];
    if (found == nullptr) {
        found = &columns_.emplace_back(name);
    }
    return *found;
}

std::uint32_t TableBuilder::internShape(const std::vector<classad::Name>& shape) {
    if (rowCount() > 0 && layout_.shapes[layout_.shapeOfRow.back()] == shape) {
        return layout_.shapeOfRow.back();
    }
    const auto [place, isNew] = indexByShape_.try_emplace(shape, static_cast<std::uint32_t>(layout_.shapes.size()));
    if (isNew) {
        layout_.shapes.push_back(shape);
    }
    return place->second;
}

void TableBuilder::endRow(Origin origin) {
    layout_.shapeOfRow.push_back(internShape(shape_));
    layout_.origins.push_back(origin);
    shape_.clear();
}

void TableBuilder::add(const classad::Ad& ad) {
    for (const classad::Attribute& attribute : ad.attributes()) {
        ColumnBuilder& target = column(attribute.name);
        set(target, target.intern(*attribute.expression));
    }
    endRow();
}

void TableBuilder::append(const Table& table, int lineShift) {
    constexpr RowIndex worthThreads = 5000;
    std::vector<ColumnBuilder*> targets;
    for (const ColumnPtr& source : table.columns()) {
        targets.push_back(&column(source->name()));
    }
    inParallel(
        targets.size(), [&](std::size_t index) { targets[index]->append(*table.columns()[index], rowCount()); },
        table.size() >= worthThreads);
    std::vector<std::uint32_t> shapes;
    shapes.reserve(table.layout().shapes.size());
    for (std::uint32_t shape = 0; shape < table.layout().shapes.size(); ++shape) {
        shapes.push_back(internShape(table.possibleNames(shape)));
    }
    for (RowIndex row = 0; row < table.size(); ++row) {
        layout_.shapeOfRow.push_back(shapes[table.layout().shapeOfRow[row]]);
        layout_.origins.push_back(table.origin(row));
        layout_.origins.back().line += lineShift;
    }
}

TablePtr TableBuilder::finish() {
    std::vector<ColumnPtr> columns;
    columns.reserve(columns_.size());
    for (ColumnBuilder& column : columns_) {
        columns.push_back(column.finish(rowCount()));
    }
    return std::make_shared<const Table>(std::move(columns), std::make_shared<const Table::Layout>(std::move(layout_)));
}

} // namespace matchbook::ads
