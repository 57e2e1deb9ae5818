#pragma once

#include "ui/panels/forecast_panel.h"

class QCheckBox;
class QComboBox;
class QSlider;

namespace matchbook::ui {

class Legend;
class ResultTable;
class StripChart;

/// Who holds what on each machine, match by match, and what waits.
class PoolPanel : public ForecastPanel {
public:
    PoolPanel(Workspace& workspace, const Actions& actions);

private:
    analysis::Html display(const analysis::ForecastPtr& forecast) override;
    void showStep();

    analysis::ForecastPtr forecast_;
    QComboBox* measure_;
    QComboBox* coloring_;
    /// Until then, a pool with many submitters is coloured by group.
    bool coloringIsChosen_ = false;
    QCheckBox* oneByOne_;
    StripChart* chart_;
    Legend* legend_;
    QLabel* stepTitle_;
    QWidget* stepper_;
    QSlider* step_;
    QLabel* stepText_;
    QLabel* waitingTitle_;
    ResultTable* waiting_;
};

} // namespace matchbook::ui
