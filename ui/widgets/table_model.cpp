#include "ui/widgets/table_model.h"

#include "ui/widgets/labels.h"

namespace matchbook::ui {

void TableModel::setTable(TableData table) {
    beginResetModel();
    table_ = std::move(table);
    parents_.clear();
    link({});
    endResetModel();
}

void TableModel::link(const QModelIndex& parent) {
    for (int row = 0; row < rowCount(parent); ++row) {
        const QModelIndex child = index(row, 0, parent);
        parents_[&rowAt(child)] = parent;
        link(child);
    }
}

const TableRow& TableModel::rowAt(const QModelIndex& index) {
    return *static_cast<const TableRow*>(index.constInternalPointer());
}

const Cell& TableModel::cellAt(const QModelIndex& index) {
    static const Cell blank;
    const std::vector<Cell>& cells = rowAt(index).cells;
    return index.column() < std::ssize(cells) ? cells[static_cast<std::size_t>(index.column())] : blank;
}

QString TableModel::pathOf(const QModelIndex& index) {
    if (!index.isValid()) {
        return {};
    }
    const QString& key = rowAt(index).key;
    return pathOf(index.parent()) + u'/' + (key.isEmpty() ? QString::number(index.row()) : key);
}

const std::vector<TableRow>& TableModel::childrenOf(const QModelIndex& parent) const {
    return parent.isValid() ? rowAt(parent).children : table_.rows;
}

QModelIndex TableModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, &childrenOf(parent)[static_cast<std::size_t>(row)])
                                         : QModelIndex();
}

QModelIndex TableModel::parent(const QModelIndex& child) const {
    return child.isValid() ? parents_.at(&rowAt(child)) : QModelIndex();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

int TableModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return cell.text;
    case Qt::ToolTipRole:
        return plainToolTip(!cell.toolTip.isEmpty() ? cell.toolTip : rowAt(index).toolTip);
    case Qt::AccessibleTextRole:
        return analysis::joinFacts({cell.text, cell.suffix, cell.toolTip});
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (section < 0 || section >= columnCount()) {
        return {};
    }
    const TableColumn& column = table_.columns[static_cast<std::size_t>(section)];
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return plainToolTip(column.toolTip.isEmpty() ? column.title : column.toolTip);
    case Qt::TextAlignmentRole:
        return (column.alignment | Qt::AlignVCenter).toInt();
    case Qt::FontRole:
        return smallFont();
    default:
        return {};
    }
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return index.isValid() && cellAt(index).edit ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled;
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (const Cell& cell = cellAt(index); value.toString() != cell.text) {
        // The edit may replace this table, which must not happen while its box is closing.
        QMetaObject::invokeMethod(this, [edit = cell.edit, value] { edit(value.toString()); }, Qt::QueuedConnection);
    }
    return true;
}

} // namespace matchbook::ui
