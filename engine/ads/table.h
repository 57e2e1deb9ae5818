#pragma once

#include "ads/column.h"
#include "classad/ad.h"

#include <functional>

namespace matchbook::ads {

class Table;
using TablePtr = std::shared_ptr<const Table>;

/// One ad of a table, which must outlive it.
class Row final : public classad::Ad {
public:
    Row(const Table& table, RowIndex index) : table_(&table), index_(index) {}

    RowIndex index() const { return index_; }
    const classad::Expression* find(classad::Name name) const override;
    std::vector<classad::Attribute> attributes() const override;

private:
    const Table* table_;
    RowIndex index_;
};

/// Where an ad stands in its file, in bytes of the file's UTF-8 text.
struct Origin {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    int line = 0;
};

/// An immutable set of ads, stored as columns. Safe to read from any thread.
class Table {
public:
    /// What tables with the same rows share.
    struct Layout {
        /// The distinct sequences of attribute names, and which one each row has.
        std::vector<std::vector<classad::Name>> shapes;
        std::vector<std::uint32_t> shapeOfRow;
        std::vector<Origin> origins;
    };

    Table();
    Table(std::vector<ColumnPtr> columns, std::shared_ptr<const Layout> layout);
    static TablePtr of(std::span<const classad::ClassAd> ads);
    static TablePtr of(std::span<const classad::Ad* const> ads);
    /// The rows of each table in turn.
    static TablePtr concat(std::span<const TablePtr> tables);

    RowIndex size() const { return static_cast<RowIndex>(layout_->shapeOfRow.size()); }
    bool empty() const { return size() == 0; }
    Row operator[](RowIndex index) const { return {*this, index}; }
    Origin origin(RowIndex index) const { return layout_->origins[index]; }
    const Layout& layout() const { return *layout_; }
    /// Every attribute that a row of this shape may have, with those of overlays.
    std::vector<classad::Name> possibleNames(std::uint32_t shape) const;

    const std::vector<ColumnPtr>& columns() const { return columns_; }
    /// Null if no ad has the attribute.
    const Column* column(classad::Name name) const {
        return name.key() < columnByKey_.size() ? columnByKey_[name.key()] : nullptr;
    }

    // Overlays: each shares every other column with this table.
    TablePtr with(std::vector<ColumnPtr> replacements) const;
    TablePtr with(classad::Name name, classad::Expression everywhere) const;
    /// `rewrite` is called once for each distinct expression, and with null for the rows that lack one.
    using Rewrite = std::function<std::optional<classad::Expression>(const classad::Expression*)>;
    TablePtr withRewritten(classad::Name name, const Rewrite& rewrite) const;
    /// Takes over each layer's `changes`. The rows rise.
    struct Change {
        RowIndex row;
        const classad::ClassAd* layer;
    };
    TablePtr withChanges(std::span<const Change> changes) const;
    /// Each row as many times as `copies` says, which may be never. Shares the cells.
    TablePtr repeated(std::span<const RowIndex> copies) const;

private:
    std::vector<ColumnPtr> columns_;
    std::vector<const Column*> columnByKey_;
    std::shared_ptr<const Layout> layout_;
    /// Attributes that overlays set, which the shapes may not list.
    std::vector<classad::Name> overlaid_;
};

} // namespace matchbook::ads
