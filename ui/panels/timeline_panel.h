#pragma once

#include "analysis/timeline/chart.h"
#include "ui/widgets/result_view.h"

class QComboBox;
class QLineEdit;

namespace matchbook::ui {

class Legend;
class ResultTable;
class TimeChart;

/// The pool over time, as jobs arrive and end.
class TimelinePanel : public ResultView {
public:
    TimelinePanel(Workspace& workspace, const Actions& actions);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void request() override;
    void display();
    void showTotals(bool byGroup);
    void showActions();
    void showCursor();
    void takeChoices();

    std::shared_ptr<const simulation::Timeline> timeline_;
    std::string singledOut_;
    QLabel* headline_;
    QComboBox* measure_;
    QComboBox* grouping_;
    TimeChart* chart_;
    Legend* legend_;
    QLineEdit* length_;
    QLineEdit* seed_;
    QLabel* hint_;
    ResultTable* totals_;
    QLabel* actionsTitle_;
    ResultTable* actions_;
    QLabel* caveats_;
};

} // namespace matchbook::ui
