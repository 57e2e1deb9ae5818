#pragma once

#include "analysis/forecast/forecast.h"
#include "ui/widgets/result_view.h"

namespace matchbook::ui {

/// A panel that shows some side of the forecast, between its headline and its caveats.
class ForecastPanel : public ResultView {
protected:
    ForecastPanel(Workspace& workspace, const Actions& actions, const char* name, const QString& title);

    /// Call this once, with what goes under the headline.
    void setParts(QWidgetList parts);
    /// Fills the parts and returns the headline, or calls `showEmpty` and returns nothing.
    virtual analysis::Html display(const analysis::ForecastPtr& forecast) = 0;

private:
    void request() final;

    QLabel* headline_;
    QLabel* caveats_;
};

} // namespace matchbook::ui
