#pragma once

#include "ui/panels/forecast_panel.h"
#include "ui/widgets/table_data.h"

class QPlainTextEdit;

namespace matchbook::ui {

class Legend;
class ResultTable;

/// From priorities and factors to shares, with the rules that set factors and the commands that apply them.
class FactorsPanel : public ForecastPanel {
public:
    FactorsPanel(Workspace& workspace, const Actions& actions);

private:
    analysis::Html display(const analysis::ForecastPtr& forecast) override;
    TableRow rowOf(const analysis::SubmitterShare& share, std::vector<Cell> cells) const;
    TableRow priorityRow(const analysis::SubmitterShare& share, double scale);
    TableRow limitsRow(const analysis::SubmitterShare& share, double poolSize);
    TableRow ruleRow(const analysis::RuleEffect& effect, std::size_t index);
    void changeSubmitter(const std::string& name, const std::function<void(project::SubmitterSettings&)>& change);
    void changeRule(std::size_t index, const std::function<void(project::FactorRule&)>& change);

    ResultTable* priorities_;
    Legend* legend_;
    ResultTable* limits_;
    ResultTable* rules_;
    QLabel* commandsTitle_;
    QPlainTextEdit* commands_;
    QWidget* commandButtons_;
};

} // namespace matchbook::ui
