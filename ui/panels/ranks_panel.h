#pragma once

#include "ui/widgets/result_view.h"
#include "ui/widgets/table_data.h"

namespace matchbook::analysis {
struct Ranking;
struct RankMap;
} // namespace matchbook::analysis

namespace matchbook::ui {

class ResultTable;

/// The selected job's slots in the negotiator's order, and why they are in that order.
class RanksPanel : public ResultView {
public:
    RanksPanel(Workspace& workspace, const Actions& actions);

private:
    void request() override;
    void display(const analysis::Ranking& ranking);
    TableData candidatesTable(const analysis::Ranking& ranking) const;
    TableData sumTable(const analysis::Ranking& ranking) const;
    TableData rejectionsTable(const analysis::Ranking& ranking) const;
    TableData mapTable(const analysis::RankMap& map) const;

    QLabel* headline_;
    ResultTable* candidates_;
    QLabel* candidatesNote_;
    QLabel* sumTitle_;
    ResultTable* sum_;
    QLabel* mapTitle_;
    ResultTable* map_;
    QLabel* rejectionsTitle_;
    ResultTable* rejections_;
};

} // namespace matchbook::ui
