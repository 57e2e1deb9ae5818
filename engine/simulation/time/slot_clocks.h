#pragma once

#include "pool/pool.h"

// A startd rewrites `ClockMin`, `ClockDay` and `MyCurrentTime` as time passes.
namespace matchbook::simulation {

/// With expressions of `time()` in their place.
ads::TablePtr withRunningClocks(ads::TablePtr slots);
ads::TablePtr withClocksAt(ads::TablePtr slots, std::int64_t now);

} // namespace matchbook::simulation
