#pragma once

#include "ui/panels/forecast_panel.h"
#include "ui/widgets/table_data.h"

namespace matchbook::ui {

class Legend;
class ResultTable;

/// How the pool is divided among groups, and each group's part among its submitters.
class QuotasPanel : public ForecastPanel {
public:
    QuotasPanel(Workspace& workspace, const Actions& actions);

private:
    analysis::Html display(const analysis::ForecastPtr& forecast) override;
    /// `scale` is the weight that a full bar stands for.
    TableRow groupRow(const analysis::Forecast& forecast, const analysis::GroupShare& share, double scale, bool opens);
    TableRow submitterRow(const analysis::Forecast& forecast, pool::SubmitterIndex submitter, double scale) const;

    ResultTable* shares_;
    Legend* legend_;
    ResultTable* figures_;
};

} // namespace matchbook::ui
