#pragma once

#include "ui/widgets/table_data.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace matchbook::ui {

class TableModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setTable(TableData table);
    const TableData& table() const { return table_; }
    static const TableRow& rowAt(const QModelIndex& index);
    static const Cell& cellAt(const QModelIndex& index);
    /// The keys from the top down to a row.
    static QString pathOf(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    const std::vector<TableRow>& childrenOf(const QModelIndex& parent) const;
    void link(const QModelIndex& parent);

    TableData table_;
    std::unordered_map<const TableRow*, QModelIndex> parents_;
};

} // namespace matchbook::ui
