#pragma once

#include "project/settings.h"

namespace matchbook::project {

/// It follows from the seed and the job's id alone, so changing other jobs leaves it as it is. `history` holds the run
/// times that RunTime::Shape::History draws from.
Seconds drawRunTime(const RunTime& runTime, std::span<const Seconds> history, std::int64_t seed, std::int64_t cluster,
                    std::int64_t process);

} // namespace matchbook::project
