#pragma once

#include "analysis/samples/ad_edits.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace matchbook::ui {

class ResultTable;
class Workspace;

/// The attributes of one ad. Changing one edits the ad's dump.
class AdSheet : public QWidget {
public:
    explicit AdSheet(Workspace& workspace);

    void showAd(analysis::AdSet set, ads::RowIndex row);

private:
    void fill();
    void setAttribute(const QString& name, const QString& expression);
    /// Takes "Name = value" from the field.
    void addTyped();

    Workspace& workspace_;
    QLineEdit* field_;
    ResultTable* table_;
    QLabel* note_;
    analysis::AdSet set_ = analysis::AdSet::Slots;
    ads::RowIndex row_ = 0;
};

} // namespace matchbook::ui
