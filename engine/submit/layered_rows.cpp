#include "submit/layered_rows.h"

namespace matchbook::submit {

void LayeredRows::Growing::put(ads::RowIndex row, const classad::Expression* expression) {
    if (expression != nullptr ? current == *expression : !current) {
        return;
    }
    if (current && row > since) {
        column.setRange(since, row, column.intern(std::move(*current)));
    }
    since = row;
    current = expression != nullptr ? std::optional(*expression) : std::nullopt;
}

LayeredRows::Growing& LayeredRows::column(classad::Name name) {
    const auto [entry, isNew] = indexByName_.try_emplace(name, columns_.size());
    return isNew ? columns_.emplace_back(Growing{ads::ColumnBuilder(name)}) : columns_[entry->second];
}

void LayeredRows::setBase(const classad::Ad& base) {
    base_ = &base;
    for (const classad::Attribute& attribute : base.attributes()) {
        column(attribute.name);
    }
    for (Growing& one : columns_) {
        one.put(size_, base.find(one.column.name()));
    }
    changed_.clear();
}

void LayeredRows::add(const classad::Ad& changes) {
    for (const classad::Attribute& attribute : changed_) {
        if (!changes.has(attribute.name)) {
            column(attribute.name).put(size_, base_->find(attribute.name));
        }
    }
    changed_ = changes.attributes();
    for (const classad::Attribute& attribute : changed_) {
        column(attribute.name).put(size_, attribute.expression);
    }
    ++size_;
}

ads::TablePtr LayeredRows::finish() {
    ads::Table::Layout layout{{{}}, std::vector<std::uint32_t>(size_), std::vector<ads::Origin>(size_)};
    std::vector<ads::ColumnPtr> columns;
    for (Growing& one : columns_) {
        one.put(size_, nullptr);
        if (ads::ColumnPtr finished = one.column.finish(size_); finished->cells().size() > 1) {
            layout.shapes.front().push_back(finished->name());
            columns.push_back(std::move(finished));
        }
    }
    return std::make_shared<const ads::Table>(std::move(columns),
                                              std::make_shared<const ads::Table::Layout>(std::move(layout)));
}

} // namespace matchbook::submit
