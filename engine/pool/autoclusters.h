#pragma once

#include "pool/knobs.h"
#include "pool/pool.h"

namespace matchbook::pool {

using Autocluster = std::uint32_t;

/// For each job, a number that it shares with the jobs that matchmaking cannot tell from it.
std::vector<Autocluster> autoclustersOf(const Pool& pool, const Knobs& schedd,
                                        std::span<const classad::Expression> negotiatorPolicy);

/// For each row, a number from 0 up that it shares with the rows that have the same text for all `names`.
std::vector<std::uint32_t> classesBy(const ads::Table& table, std::span<const classad::Name> names);

} // namespace matchbook::pool
