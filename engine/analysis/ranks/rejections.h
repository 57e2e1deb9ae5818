#pragma once

#include "analysis/ranks/ranking.h"

namespace matchbook::analysis {

/// Each slot that is not a candidate, under the first reason that applies to it. The negotiator must be running.
std::vector<Rejection> rejectionsOf(Bench& bench, const classad::Ad& request,
                                    const std::vector<negotiator::Candidate>& candidates);

} // namespace matchbook::analysis
