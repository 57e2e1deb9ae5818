#include "ui/evaluator/ad_list_model.h"

#include "analysis/common/ad_labels.h"
#include "analysis/common/wording.h"
#include "pool/attributes.h"
#include "text/tr.h"
#include "ui/theme/theme.h"

namespace matchbook::ui {

void AdListModel::setListing(analysis::AdListing listing) {
    beginResetModel();
    listing_ = std::move(listing);
    endResetModel();
}

QModelIndex AdListModel::indexOf(ads::RowIndex ad) const {
    return index(static_cast<int>(std::ranges::find(listing_.rows, ad) - listing_.rows.begin()), 0);
}

std::vector<QStringList> AdListModel::records() const {
    std::vector<QStringList> records;
    for (int row = -1; row < rowCount(); ++row) {
        QStringList& record = records.emplace_back();
        for (int column = 0; column < columnCount(); ++column) {
            const QVariant field =
                row < 0 ? headerData(column, Qt::Horizontal, Qt::DisplayRole) : index(row, column).data(Qt::EditRole);
            record.append(field.toString());
        }
    }
    return records;
}

int AdListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(listing_.rows.size());
}

int AdListModel::columnCount(const QModelIndex& /*parent*/) const {
    return describe_ != nullptr ? 1 : static_cast<int>(listing_.columns.size());
}

QVariant AdListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const ads::Row ad = (*listing_.table)[adAt(index)];
    if (describe_ != nullptr) {
        return describe_(ad);
    }
    const classad::Name name = listing_.columns[static_cast<std::size_t>(index.column())];
    if (role == Qt::DisplayRole && name == pool::attribute::name && ad.has(pool::attribute::machine)) {
        return analysis::slotLabel(ad);
    }
    const classad::Value value = classad::evaluateAttribute(name, ad, nullptr, {});
    return value.isString() ? toQString(value.asString()) : ad.has(name) ? analysis::formatValue(value) : QString();
}

QVariant AdListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(listing_.columns)) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return toQString(listing_.columns[static_cast<std::size_t>(section)].text());
    }
    return role == Qt::FontRole ? smallFont() : QVariant();
}

} // namespace matchbook::ui
