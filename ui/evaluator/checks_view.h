#pragma once

#include "ui/widgets/result_view.h"

namespace matchbook::ui {

class LiveChecks;
class ResultTable;

/// Each check with the case that breaks it, and the checks that the present result suggests.
class ChecksView : public ResultView {
public:
    ChecksView(Workspace& workspace, const Actions& actions, LiveChecks& checks);

private:
    void request() override;

    LiveChecks& checks_;
    QLabel* headline_;
    ResultTable* results_;
    QLabel* proposalsTitle_;
    ResultTable* proposals_;
};

} // namespace matchbook::ui
