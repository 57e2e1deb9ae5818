#pragma once

#include "analysis/samples/ad_listing.h"

#include <QAbstractTableModel>

namespace matchbook::ui {

/// A listing of ads. It evaluates only the cells that are asked for, so any number of rows is cheap.
class AdListModel : public QAbstractTableModel {
public:
    using Describe = QString (*)(const classad::Ad&);
    /// With `describe`, there is one column, of whole ads in a few words.
    explicit AdListModel(QObject* parent, Describe describe = nullptr)
        : QAbstractTableModel(parent), describe_(describe) {}

    void setListing(analysis::AdListing listing);
    const analysis::AdListing& listing() const { return listing_; }
    ads::RowIndex adAt(const QModelIndex& index) const { return listing_.rows[static_cast<std::size_t>(index.row())]; }
    /// Invalid if the ad is filtered out.
    QModelIndex indexOf(ads::RowIndex ad) const;
    /// With the headings first.
    std::vector<QStringList> records() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Describe describe_;
    analysis::AdListing listing_;
};

} // namespace matchbook::ui
