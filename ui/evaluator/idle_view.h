#pragma once

#include "ui/widgets/result_view.h"

class QComboBox;

namespace matchbook::analysis {
struct IdleReport;
}

namespace matchbook::ui {

class ResultTable;

/// Why the selected job finds no slot, or the selected slot no job.
class IdleView : public ResultView {
public:
    IdleView(Workspace& workspace, const Actions& actions);

private:
    void request() override;
    void display(const analysis::IdleReport& report, bool ofJob);

    QComboBox* question_;
    QLabel* headline_;
    QLabel* suggestions_;
    ResultTable* funnel_;
    QLabel* clausesTitle_;
    ResultTable* clauses_;
    QLabel* refusalsTitle_;
    ResultTable* refusals_;
};

} // namespace matchbook::ui
