#include "ads/table.h"

#include "ads/builder.h"

#include <algorithm>

namespace matchbook::ads {

const classad::Expression* Row::find(classad::Name name) const {
    const Column* column = table_->column(name);
    return column != nullptr ? column->at(index_) : nullptr;
}

std::vector<classad::Attribute> Row::attributes() const {
    std::vector<classad::Attribute> result;
    for (const classad::Name name : table_->possibleNames(table_->layout().shapeOfRow[index_])) {
        if (const classad::Expression* expression = find(name)) {
            result.push_back({name, expression});
        }
    }
    return result;
}

Table::Table() : layout_(std::make_shared<const Layout>()) {}

Table::Table(std::vector<ColumnPtr> columns, std::shared_ptr<const Layout> layout)
    : columns_(std::move(columns)), layout_(std::move(layout)) {
    for (const ColumnPtr& column : columns_) {
        columnByKey_.resize(std::max<std::size_t>(columnByKey_.size(), column->name().key() + 1));
        columnByKey_[column->name().key()] = column.get();
    }
}

TablePtr Table::of(std::span<const classad::ClassAd> ads) {
    TableBuilder builder;
    for (const classad::ClassAd& ad : ads) {
        builder.add(ad);
    }
    return builder.finish();
}

TablePtr Table::of(std::span<const classad::Ad* const> ads) {
    TableBuilder builder;
    for (const classad::Ad* ad : ads) {
        builder.add(*ad);
    }
    return builder.finish();
}

TablePtr Table::concat(std::span<const TablePtr> tables) {
    const auto hasRows = [](const TablePtr& table) { return !table->empty(); };
    if (std::ranges::count_if(tables, hasRows) == 1) {
        return *std::ranges::find_if(tables, hasRows);
    }
    TableBuilder builder;
    for (const TablePtr& table : tables) {
        builder.append(*table);
    }
    return builder.finish();
}

std::vector<classad::Name> Table::possibleNames(std::uint32_t shape) const {
    std::vector<classad::Name> names = layout_->shapes[shape];
    for (const classad::Name name : overlaid_) {
        if (std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    }
    return names;
}

TablePtr Table::with(std::vector<ColumnPtr> replacements) const {
    std::vector<ColumnPtr> columns = columns_;
    std::vector<classad::Name> overlaid = overlaid_;
    for (ColumnPtr& replacement : replacements) {
        overlaid.push_back(replacement->name());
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
    const ColumnPtr old =
        column(name) != nullptr ? column(name)->shared_from_this() : ColumnBuilder(name).finish(size());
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

} // namespace matchbook::ads
