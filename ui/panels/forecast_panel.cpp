#include "ui/panels/forecast_panel.h"

#include "ui/widgets/labels.h"

#include <QLabel>

namespace matchbook::ui {

ForecastPanel::ForecastPanel(Workspace& workspace, const Actions& actions, const char* name, const QString& title)
    : ResultView(workspace, actions, name, title, Layout::Page), headline_(makeHeadline()), caveats_(makeNote()) {
    connect(&workspace, &Workspace::forecastChanged, this, &ForecastPanel::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, &ForecastPanel::invalidate);
}

void ForecastPanel::setParts(QWidgetList parts) {
    parts.prepend(headline_);
    parts.append(caveats_);
    fillPage(parts);
}

void ForecastPanel::request() {
    if (showLackOfAds(*workspace().soundProject())) {
        return;
    }
    const analysis::ForecastPtr forecast = workspace().forecast();
    if (!forecast) {
        return;
    }
    if (const auto& exit = forecast->outcomes.settled.negotiatorError) {
        showEmpty(analysis::describeExit(*exit));
    } else if (const analysis::Html sentence = display(forecast); !sentence.isEmpty()) {
        headline_->setText(richText(sentence));
        setOrHide(caveats_, forecast->caveats.join(u'\n'));
        showContent(policyFault());
    }
}

} // namespace matchbook::ui
