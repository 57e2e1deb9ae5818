#pragma once

#include "analysis/live/evaluation.h"
#include "ui/widgets/result_view.h"
#include "ui/widgets/table_data.h"

namespace matchbook::ui {

class ResultTable;

/// The value of every part of the expression at the caret.
class EvaluationView : public ResultView {
public:
    EvaluationView(Workspace& workspace, const Actions& actions);

private:
    void request() override;
    const analysis::Subject* subjectAtCaret() const;
    void follow(Editor* editor);
    void display(const analysis::Evaluation& evaluation);
    TableRow rowFor(const analysis::EvaluationRow& row, int depth) const;

    ResultTable* table_;
    QLabel* remark_;
    /// The subject that was last asked for, to tell when the caret has moved to another.
    Location requested_;
    QString shownName_;
};

} // namespace matchbook::ui
