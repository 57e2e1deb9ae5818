#pragma once

#include "negotiator/settings.h"
#include "pool/reach.h"

namespace matchbook::negotiator {

/// The attributes of slots and jobs that a cycle reads to match and to rank, apart from the two preemption knobs.
pool::Reach readForMatching(const pool::Pool& pool, const Settings& settings);
/// False if no job that starts can ever be preempted, as by default.
bool mayPreempt(const pool::Pool& pool, const Settings& settings);
void addReadForPreemption(pool::Reach& reach, const Settings& settings);

} // namespace matchbook::negotiator
