#pragma once

#include "analysis/compare/comparison.h"
#include "analysis/forecast/forecast.h"
#include "simulation/time/timeline.h"

namespace matchbook::report {

struct Contents {
    /// Of the project to report on.
    analysis::ForecastPtr forecast;
    /// Without one, there are no charts over time.
    const simulation::Timeline* timeline = nullptr;
    /// Without one, there is no comparison.
    const analysis::Version* baseline = nullptr;
    /// A sentence that says what the baseline is.
    QString baselineNote{};
};

/// One HTML file that stands alone. Throws only Cancelled.
QString htmlReport(const Contents& contents, const std::stop_token& stop = {});

} // namespace matchbook::report
