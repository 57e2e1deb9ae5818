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
    std::vector<bool> isListed(overlaid_.empty() ? 0 : columnByKey_.size());
    for (const classad::Name name : names) {
        if (name.key() < isListed.size()) {
            isListed[name.key()] = true;
        }
    }
    std::ranges::copy_if(overlaid_, std::back_inserter(names),
                         [&](classad::Name name) { return !isListed[name.key()]; });
    return names;
}

} // namespace matchbook::ads
