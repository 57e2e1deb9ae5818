#pragma once

#include "ui/widgets/result_view.h"

namespace matchbook::ui {

class ResultTable;

/// Every diagnostic of the project, the worst first.
class ProblemsView : public ResultView {
public:
    ProblemsView(Workspace& workspace, const Actions& actions);

private:
    void request() override;
    void goTo(const Diagnostic& diagnostic);

    ResultTable* table_;
};

} // namespace matchbook::ui
