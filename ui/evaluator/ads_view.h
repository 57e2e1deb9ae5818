#pragma once

#include "analysis/samples/ad_listing.h"
#include "ui/widgets/result_view.h"

class QComboBox;
class QLineEdit;
class QTableView;

namespace matchbook::ui {

class AdListModel;
class AdSheet;

/// The slots, jobs or priorities as a table to sort and filter, beside the attributes of one of them.
class AdsView : public ResultView {
public:
    AdsView(Workspace& workspace, const Actions& actions);

    void showSet(analysis::AdSet set);

private:
    void request() override;
    void display(analysis::AdListing listing);
    void choose(ads::RowIndex ad);
    ads::RowIndex chosenAd() const;
    void showChosen();
    void sortBy(int column);

    QComboBox* set_;
    QLineEdit* filter_;
    QLabel* count_;
    QTableView* list_;
    AdListModel* model_;
    AdSheet* sheet_;
    analysis::AdQuery query_;
    /// The selection has no place for one of these.
    ads::RowIndex chosenPriority_ = 0;
};

} // namespace matchbook::ui
