#pragma once

#include "analysis/forecast/factors.h"
#include "analysis/forecast/pool_map.h"
#include "analysis/forecast/quotas.h"

namespace matchbook::analysis {

/// What the pool does with its queue, until nothing more starts.
struct Forecast {
    Outcomes outcomes;
    Quotas quotas;
    Factors factors;
    PoolMap pool;
    /// What the result leaves out or cannot promise.
    QStringList caveats;
};

using ForecastPtr = std::shared_ptr<const Forecast>;

/// Throws only Cancelled.
ForecastPtr forecast(const project::ProjectPtr& project, const std::stop_token& stop = {});

/// With the submitters in an order of the caller's.
ForecastPtr forecast(const project::ProjectPtr& project, Submitters submitters, const std::stop_token& stop);

} // namespace matchbook::analysis
