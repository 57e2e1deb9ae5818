#pragma once

#include "pool/pool.h"

namespace matchbook::negotiator {

/// A warning for each setting and kind of ad that would change where jobs go, and that the model leaves out.
Diagnostics unmodelledIn(const pool::Pool& pool);
/// The same, with the policies that act on a job once it runs.
Diagnostics unmodelledOverTime(const pool::Pool& pool);

} // namespace matchbook::negotiator
