#pragma once

#include "simulation/time/timeline.h"

namespace matchbook::simulation {

/// What `condor_status`, `condor_q` and `condor_userprio` would show, once all has happened that is due at that second.
/// Real priorities between the ends of steps are interpolated.
pool::Pool poolAt(const Timeline& timeline, Seconds second);

} // namespace matchbook::simulation
