#include "ads/builder.h"
#include "ads/table.h"

#include <algorithm>
#include <numeric>

namespace matchbook::ads {
namespace {

using CellChanges = std::vector<std::pair<RowIndex, const classad::Expression*>>;

ColumnPtr columnOrEmpty(const Table& table, classad::Name name) {
    return table.column(name) != nullptr ? table.column(name)->shared_from_this()
                                         : ColumnBuilder(name).finish(table.size());
}

/// The rows' shapes then list the one wherever they list the other.
bool inSameRows(const Column& one, const Column& other) {
    return std::ranges::equal(one.runs(), other.runs(), [](Column::Run left, Column::Run right) {
        return left.firstRow == right.firstRow && (left.code == Column::absent) == (right.code == Column::absent);
    });
}

ColumnPtr changedColumn(const Column& old, const CellChanges& changes) {
    ColumnBuilder builder(old.name());
    Codes codes(old.packedCells().packed().size(), Column::absent);
    const auto keep = [&](RowIndex begin, RowIndex end, Code code) {
        if (begin < end && code != Column::absent) {
            codes[code] =
                codes[code] != Column::absent ? codes[code] : builder.internPacked(old.packedCells().packed()[code]);
            builder.setRange(begin, end, codes[code]);
        }
    };
    auto change = changes.begin();
    old.forEachRun([&](RowIndex begin, RowIndex end, Code code) {
        for (; change != changes.end() && change->first < end; ++change) {
            keep(begin, change->first, code);
            if (change->second != nullptr) {
                builder.set(change->first, builder.intern(*change->second));
            }
            begin = change->first + 1;
        }
        keep(begin, end, code);
    });
    return builder.finish(old.rowCount());
}

} // namespace

TablePtr Table::with(std::vector<ColumnPtr> replacements) const {
    std::vector<ColumnPtr> columns = columns_;
    std::vector<classad::Name> overlaid = overlaid_;
    for (ColumnPtr& replacement : replacements) {
        const Column* replaced = column(replacement->name());
        if ((replaced == nullptr || !inSameRows(*replaced, *replacement)) &&
            std::ranges::find(overlaid, replacement->name()) == overlaid.end()) {
            overlaid.push_back(replacement->name());
        }
        const auto old = std::ranges::find(columns, replacement->name(), &Column::name);
        (old == columns.end() ? columns.emplace_back() : *old) = std::move(replacement);
    }
    auto table = std::make_shared<Table>(std::move(columns), layout_);
    table->overlaid_ = std::move(overlaid);
    return table;
}

TablePtr Table::with(classad::Name name, classad::Expression everywhere) const {
    ColumnBuilder builder(name);
    builder.setRange(0, size(), builder.intern(std::move(everywhere)));
    return with({builder.finish(size())});
}

TablePtr Table::withRewritten(classad::Name name, const Rewrite& rewrite) const {
    const ColumnPtr old = columnOrEmpty(*this, name);
    ColumnBuilder builder(old->name());
    std::vector<std::optional<Code>> codes(old->cells().size());
    old->forEachRun([&](RowIndex begin, RowIndex end, Code code) {
        if (!codes[code]) {
            auto rewritten = rewrite(code == Column::absent ? nullptr : &old->cells()[code]);
            codes[code] = rewritten ? builder.intern(std::move(*rewritten)) : Column::absent;
        }
        builder.setRange(begin, end, *codes[code]);
    });
    return with({builder.finish(size())});
}

TablePtr Table::withChanges(std::span<const Change> changes) const {
    std::vector<classad::Name> names;
    absl::flat_hash_map<classad::Name, CellChanges> changesByName;
    for (const Change& change : changes) {
        for (const classad::Attribute& attribute : change.layer->changes()) {
            CellChanges& cells = changesByName[attribute.name];
            if (cells.empty()) {
                names.push_back(attribute.name);
            }
            cells.emplace_back(change.row, attribute.expression);
        }
    }
    std::vector<ColumnPtr> replacements;
    replacements.reserve(names.size());
    for (const classad::Name name : names) {
        replacements.push_back(changedColumn(*columnOrEmpty(*this, name), changesByName[name]));
    }
    return with(std::move(replacements));
}

TablePtr Table::repeated(std::span<const RowIndex> copies) const {
    std::vector<RowIndex> firstCopy(size() + 1);
    std::partial_sum(copies.begin(), copies.end(), firstCopy.begin() + 1);
    Layout layout{.shapes = layout_->shapes};
    for (RowIndex row = 0; row < size(); ++row) {
        layout.shapeOfRow.resize(firstCopy[row + 1], layout_->shapeOfRow[row]);
        layout.origins.resize(firstCopy[row + 1], origin(row));
    }
    std::vector<ColumnPtr> columns;
    for (const ColumnPtr& column : columns_) {
        std::vector<Column::Run> runs;
        runs.reserve(column->runs().size());
        column->forEachRun([&](RowIndex begin, RowIndex end, Code code) {
            if (firstCopy[begin] < firstCopy[end]) {
                runs.push_back({firstCopy[begin], code});
            }
        });
        columns.push_back(std::make_shared<const Column>(column->name(), *column, std::move(runs), firstCopy.back()));
    }
    auto table = std::make_shared<Table>(std::move(columns), std::make_shared<const Layout>(std::move(layout)));
    table->overlaid_ = overlaid_;
    return table;
}

} // namespace matchbook::ads
